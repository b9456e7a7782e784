import { d } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import type { Id } from '../../../engine/state.ts'
import { word } from '../../../engine/words/label.ts'
import { basisOf, explainBasis } from '../checks/aptitudes.ts'
import { addCondition } from '../checks/checks.ts'
import { Adjustment } from '../checks/modifiers.ts'
import { surpriseOf } from '../sheet/body.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import type { Arm } from './arms.ts'
import type { Fight, Fighter } from './state.ts'

/** Someone who acts in a phase. The figures are those of their roll, once it is made. */
export interface Contender {
  fighter: Fighter
  character: Character
  arm: Arm
  tier: number
  initiative: number
  factor: number
  /** Where the last sorting put them, shared by those who tie, and the die that they then rolled. */
  place: number
  tieBreak: number
  isTied: boolean
}

const d6 = d(6)

export function contenderOf(character: Character, fighter: Fighter, arm: Arm): Contender {
  return { fighter, character, arm, tier: 0, initiative: 0, factor: 0, place: 0, tieBreak: 0, isTied: false }
}

/** RDD-23 */
function initiativeFactor(play: Play, character: Character, arm: Arm): Adjustment {
  const aptitude = { score: arm.mode, skill: arm.skill }
  const { score, level = 0 } = basisOf(character, aptitude)
  const half = score >> 1
  const terms = new Adjustment(play.explains)
  terms.total = half + level
  if (terms.listed) {
    const named = explainBasis(character, aptitude)
    terms.listed.push({ value: half, label: word('modifier.halfOf', { score: named.score.label }), rule: 'RDD-23' })
    if (named.level) terms.listed.push(named.level)
  }
  addCondition(terms, character)
  if (character.house) terms.append(houseModifiers(character, play.clock.now, 'initiative'))
  return terms
}

function tierOf(play: Play, { character, arm }: Contender): number {
  if (!play.settings.initiativeTiers) return 0
  if (surpriseOf(character, play.clock.now) !== 'none') return 0
  return arm.group === 'unarmed' || arm.group === 'natural' ? 1 : 2
}

/** The highest first. */
function compare(a: Contender, b: Contender): number {
  return (
    a.place - b.place ||
    b.tier - a.tier ||
    b.initiative - a.initiative ||
    b.factor - a.factor ||
    b.tieBreak - a.tieBreak
  )
}

/** RDD-23 */
function rollInitiative(play: Play, contender: Contender): void {
  const { fighter, character, arm } = contender
  const { total: factor, listed: modifiers } = initiativeFactor(play, character, arm)
  const working = modifiers && { modifiers, on: 'dice' as const }
  const spec = { by: fighter.id, for: 'initiative', rule: 'RDD-23', working, automatic: true, minor: true }
  contender.factor = factor
  contender.initiative = fighter.round.initiative = factor + play.roll(d6, spec)
  contender.tier = tierOf(play, contender)
}

/** RDD-23. Secret, since who ties with whom would tell a player a foe's figures. */
function breakTie(play: Play, tied: Contender): void {
  const spec = { by: tied.fighter.id, for: 'tieBreak', rule: 'RDD-23', secret: true, automatic: true, minor: true }
  tied.tieBreak = play.roll(d6, spec)
  tied.isTied = false
}

/** Gives each of a sorted list their place. False if two of them tie. */
function givePlaces(ranked: readonly Contender[]): boolean {
  let isSettled = true
  for (let place = ranked.length - 1, shared = place; place >= 0; place--) {
    const contender = ranked[place] as Contender
    const above = place > 0 ? ranked[place - 1] : undefined
    const ties = above !== undefined && compare(above, contender) === 0
    contender.place = shared
    if (!ties) shared = place - 1
    else {
      above.isTied = contender.isTied = true
      isSettled = false
    }
  }
  return isSettled
}

function rank(play: Play, contenders: readonly Contender[]): Contender[] {
  for (const each of contenders) rollInitiative(play, each)
  const ranked = contenders.slice()
  while (!givePlaces(ranked.sort(compare))) for (const each of contenders) if (each.isTied) breakTie(play, each)
  return ranked
}

/** RDD-24: by reach, except that a charger and their target settle their two places by initiative. */
function engagementOrder(byInitiative: readonly Contender[]): Contender[] {
  const order = byInitiative.slice().sort((a, b) => b.arm.reach - a.arm.reach)
  for (const charger of byInitiative.filter(({ fighter }) => fighter.intention.charge)) {
    const pair = byInitiative.filter((each) => each === charger || each.fighter.id === charger.fighter.intention.target)
    const places = pair.map((each) => order.indexOf(each)).sort((a, b) => a - b)
    places.forEach((place, index) => {
      order[place] = pair[index] as Contender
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
