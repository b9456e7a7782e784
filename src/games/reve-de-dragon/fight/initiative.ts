import { houseModifiers } from '../../../engine/house.ts'
import { word } from '../../../engine/label.ts'
import { d, type Modifier, sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { surpriseOf } from '../body.ts'
import { basisOf, conditionOf } from '../checks.ts'
import type { Play } from '../shape.ts'
import type { Character } from '../sheet.ts'
import type { Arm } from './arms.ts'
import type { Fight, Fighter } from './state.ts'

export interface Contender {
  fighter: Fighter
  character: Character
  arm: Arm
}

interface Ranked extends Contender {
  /** Compared in turn, the highest first: tier, initiative, factor, then tie-breaking dice. */
  keys: number[]
}

/** RDD-23 */
export function initiativeFactor(character: Character, arm: Arm): Modifier[] {
  const { score, skill } = basisOf(character, { score: arm.mode, skill: arm.skill })
  const half = {
    value: Math.floor(score.value / 2),
    label: word('modifier.halfOf', { score: score.label }),
    rule: 'RDD-23',
  }
  return [half, ...skill, ...conditionOf(character)]
}

function tierOf(play: Play, { character, arm }: Contender): number {
  if (!play.settings.initiativeTiers) return 0
  if (surpriseOf(character, play.clock.now) !== 'none') return 0
  return arm.group === 'unarmed' || arm.group === 'natural' ? 1 : 2
}

function compare(a: Ranked, b: Ranked): number {
  const index = a.keys.findIndex((key, index) => key !== b.keys[index])
  return index < 0 ? 0 : (b.keys[index] ?? 0) - (a.keys[index] ?? 0)
}

/** RDD-23 */
function rank(play: Play, contenders: readonly Contender[]): Ranked[] {
  const spec = { rule: 'RDD-23', automatic: true, minor: true }
  const ranked = contenders.map((contender): Ranked => {
    const modifiers = initiativeFactor(contender.character, contender.arm)
    modifiers.push(...houseModifiers(contender.character, play.clock.now, 'initiative'))
    const factor = sum(modifiers)
    const initiative =
      factor +
      play.roll(d(6), { by: contender.fighter.id, for: 'initiative', working: { modifiers, on: 'dice' }, ...spec })
    contender.fighter.round.initiative = initiative
    return { keys: [tierOf(play, contender), initiative, factor], ...contender }
  })
  for (;;) {
    const tied = ranked.filter((one) => ranked.some((other) => other !== one && compare(one, other) === 0))
    if (tied.length === 0) return ranked.sort(compare)
    // Secret, since who ties with whom would tell a player a foe's figures.
    for (const each of tied)
      each.keys.push(play.roll(d(6), { by: each.fighter.id, for: 'tieBreak', secret: true, ...spec }))
  }
}

/** RDD-24: by reach, except that a charger and their target settle their two places by initiative. */
function engagementOrder(byInitiative: readonly Ranked[]): Ranked[] {
  const order = [...byInitiative].sort((a, b) => b.arm.reach - a.arm.reach)
  for (const charger of byInitiative.filter(({ fighter }) => fighter.intention.charge)) {
    const pair = byInitiative.filter((each) => each === charger || each.fighter.id === charger.fighter.intention.target)
    const places = pair.map((each) => order.indexOf(each)).sort((a, b) => a - b)
    places.forEach((place, index) => {
      order[place] = pair[index] as Ranked
    })
  }
  return order
}

/** Who acts in what order, in one of phases 3 to 5. Someone alone in their phase rolls nothing. */
export function initiativeOrder(play: Play, fight: Fight, contenders: readonly Contender[]): Id[] {
  if (contenders.length < 2) return contenders.map(({ fighter }) => fighter.id)
  const ranked = rank(play, contenders)
  return (fight.round === 1 && fight.phase === 'melee' ? engagementOrder(ranked) : ranked).map(
    ({ fighter }) => fighter.id,
  )
}
