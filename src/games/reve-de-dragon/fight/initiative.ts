import { sortBy } from '../../../engine/data.ts'
import { houseModifiers } from '../../../engine/house.ts'
import { word } from '../../../engine/label.ts'
import { d } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { basisOf, explainBasis } from '../aptitudes.ts'
import { surpriseOf } from '../body.ts'
import { addCondition } from '../checks.ts'
import { Adjustment } from '../modifiers.ts'
import type { Play } from '../shape.ts'
import type { Character } from '../sheet.ts'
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
  tieBreaks: readonly number[]
  isTied: boolean
}

const d6 = d(6)
const noDice: readonly number[] = []

export function contenderOf(character: Character, fighter: Fighter, arm: Arm): Contender {
  return { fighter, character, arm, tier: 0, initiative: 0, factor: 0, tieBreaks: noDice, isTied: false }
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
  let gap = b.tier - a.tier || b.initiative - a.initiative || b.factor - a.factor
  for (let at = 0; gap === 0 && at < a.tieBreaks.length; at++) gap = (b.tieBreaks[at] ?? 0) - (a.tieBreaks[at] ?? 0)
  return gap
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
  tied.tieBreaks = [...tied.tieBreaks, play.roll(d6, spec)]
  tied.isTied = false
}

function rank(play: Play, contenders: readonly Contender[]): Contender[] {
  for (const each of contenders) rollInitiative(play, each)
  const ranked = contenders.slice()
  for (;;) {
    sortBy(ranked, compare)
    let isSettled = true
    for (let place = 1; place < ranked.length; place++) {
      const above = ranked[place - 1] as Contender
      const below = ranked[place] as Contender
      if (compare(above, below) !== 0) continue
      above.isTied = below.isTied = true
      isSettled = false
    }
    if (isSettled) return ranked
    for (const each of contenders) if (each.isTied) breakTie(play, each)
  }
}

/** RDD-24: by reach, except that a charger and their target settle their two places by initiative. */
function engagementOrder(byInitiative: readonly Contender[]): Contender[] {
  const order = sortBy(byInitiative.slice(), (a, b) => b.arm.reach - a.arm.reach)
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
