import { d, type Modifier, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { figure } from '../../../engine/words/translate.ts'
import { basisOf, scoreOf } from '../checks/aptitudes.ts'
import { conditionOf } from '../checks/checks.ts'
import { surpriseOf } from '../sheet/body.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import type { Arm } from './arms.ts'
import type { Combatant, Fight } from './state.ts'

/** Someone who attacks in a phase. */
export interface Contender extends Combatant {
  arm: Arm
}

/** What decides a contender's place, most telling first: tier, initiative, factor, then each die that broke a tie. */
interface Rank<C extends Combatant = Contender> {
  contender: C
  figures: number[]
}

/** RDD-23 */
function initiativeFactor(play: Play, { character, arm }: Contender): Modifier[] {
  const { score, level } = basisOf(character, { score: arm.mode, skill: arm.skill })
  return [
    { value: Math.floor(score.value / 2), label: word('modifier.halfOf', { score: score.label }), rule: 'RDD-23' },
    ...(level ? [level] : []),
    ...conditionOf(character),
    ...houseModifiers(character, play.clock.now, 'initiative'),
  ]
}

function tierOf(play: Play, { character, arm }: Contender): number {
  if (!play.settings.initiativeTiers || surpriseOf(character, play.clock.now) !== 'none') return 0
  return arm.group === 'unarmed' || arm.group === 'natural' ? 1 : 2
}

/** RDD-23 */
function rollInitiative<C extends Combatant>(play: Play, contender: C, modifiers: Modifier[], tier: number): Rank<C> {
  const { fighter } = contender
  const factor = sum(modifiers)
  const working = { modifiers, on: 'dice' as const }
  const spec = { by: fighter.id, for: 'initiative', rule: 'RDD-23', working, automatic: true, minor: true }
  fighter.round.initiative = factor + play.roll(d(6), spec)
  return { contender, figures: [tier, fighter.round.initiative, factor] }
}

/** RDD-23. Secret, since who ties with whom would tell a player a foe's figures. */
function rollTieBreak<C extends Combatant>(play: Play, { contender, figures }: Rank<C>): Rank<C> {
  const spec = { by: contender.fighter.id, for: 'tieBreak', rule: 'RDD-23', secret: true, automatic: true, minor: true }
  return { contender, figures: [...figures, play.roll(d(6), spec)] }
}

/** The highest first. */
function compare(a: Rank<Combatant>, b: Rank<Combatant>): number {
  return a.figures.reduce((order, figure, index) => order || (b.figures[index] ?? 0) - figure, 0)
}

/** RDD-23: those who tie roll again, until none do. */
function inOrder<C extends Combatant>(play: Play, ranks: readonly Rank<C>[]): C[] {
  const tied = ranks.filter((rank) => ranks.some((other) => other !== rank && compare(rank, other) === 0))
  if (tied.length === 0) return ranks.toSorted(compare).map(({ contender }) => contender)
  const rerolled = ranks.map((rank) => (tied.includes(rank) ? rollTieBreak(play, rank) : rank))
  return inOrder(play, rerolled)
}

/** RDD-24: by reach, except that a charger and their target settle their two places by initiative. */
function engagementOrder(byInitiative: readonly Contender[]): Contender[] {
  const order = byInitiative.toSorted((a, b) => b.arm.reach - a.arm.reach)
  for (const charger of byInitiative.filter(({ fighter }) => fighter.intention.charge)) {
    const pair = byInitiative.filter((each) => each === charger || each.fighter.id === charger.fighter.intention.target)
    const places = pair.map((each) => order.indexOf(each)).sort((a, b) => a - b)
    places.forEach((place, index) => {
      order[place] = pair[index] as Contender
    })
  }
  return order
}

/** Everyone reads this line, so it leaves out the hidden, and the totals that would give a foe's figures away. */
function announce(play: Play, order: readonly Combatant[], byReach: boolean): void {
  const list = order
    .filter(({ character }) => !character.hidden)
    .map(({ character, fighter }) => ({
      text: hasOpenFigures(character) ? `${character.name} (${figure(fighter.round.initiative ?? 0)})` : character.name,
    }))
  if (list.length > 1) play.report({ type: 'turnOrder', order: { list }, byReach, rule: byReach ? 'RDD-24' : 'RDD-23' })
}

/** Who acts in what order, in one of phases 3 to 5. Someone alone in their phase rolls nothing. */
export function initiativeOrder(play: Play, fight: Fight, contenders: readonly Contender[]): Id[] {
  if (contenders.length < 2) return contenders.map(({ fighter }) => fighter.id)
  const ranks = contenders.map((contender) =>
    rollInitiative(play, contender, initiativeFactor(play, contender), tierOf(play, contender)),
  )
  const byInitiative = inOrder(play, ranks)
  const byReach = fight.round === 1 && fight.phase === 'melee' && contenders[0]?.fighter.intention.kind === 'fight'
  const order = byReach ? engagementOrder(byInitiative) : byInitiative
  announce(play, order, byReach)
  return order.map(({ fighter }) => fighter.id)
}

/** RDD-75: by half the dream points, and a d6. */
export function possessionOrder(play: Play, combatants: readonly Combatant[]): Id[] {
  if (combatants.length < 2) return combatants.map(({ fighter }) => fighter.id)
  const ranks = combatants.map((combatant) => {
    const { value, label } = scoreOf(combatant.character, 'dreamPoints')
    const half = { value: Math.floor(value / 2), label: word('modifier.halfOf', { score: label }), rule: 'RDD-75' }
    return rollInitiative(play, combatant, [half], 0)
  })
  const order = inOrder(play, ranks)
  announce(play, order, false)
  return order.map(({ fighter }) => fighter.id)
}
