import { recordOf } from '../../../engine/data.ts'
import { d, type Grade, type Modifier, type RollSpec, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { add, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { Formula } from '../content/fields.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Quality } from '../sheet/qualities.ts'
import { addOwn, qualityScore, saveScore } from '../sheet/scores.ts'
import { type Character, ordeals } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { type In, word } from '../words.ts'
import { modifier, type Score, total } from './modifiers.ts'

/** Who rolls, what for, and how it shows. */
export interface Purpose extends Omit<RollSpec, 'working' | 'rule'> {
  rule: RuleId
}

/** A check, ready to roll. It is plain data, so that a screen can show its odds. */
export interface Check extends Score, Purpose {
  /** Tested with a D100. */
  percent?: boolean
}

export interface Terms extends Omit<Purpose, 'by'> {
  percent?: boolean
  /** RED-03, step 5. In points, even on a percentage. */
  modifiers?: readonly Modifier[]
}

export const rollKinds = ['check', 'attack', 'shot', 'defence', 'save', 'initiative', 'care', 'endurance', 'magic']

const purposeKinds: Record<string, string[]> = {
  attack: ['attack'],
  shot: ['shot'],
  parry: ['defence'],
  dodge: ['defence'],
  illusion: ['save'],
  ...recordOf(['firstAid', 'pullArrow'], () => ['check', 'care']),
  ...recordOf(['casting', 'concentration'], () => ['check', 'magic']),
  ...recordOf([...ordeals, 'sprint'], () => ['check', 'endurance']),
}

function kindsOf({ for: purpose, rule }: Terms): string[] {
  return rule === 'RED-15' ? ['save'] : (purposeKinds[purpose] ?? ['check'])
}

export function checkOf(context: Context, character: Character, { score, modifiers }: Score, terms: Terms): Check {
  const added = nonZero(...(terms.modifiers ?? []))
  addOwn(added, character, 'checks')
  // An entry that reads the clock is undone along with any earlier one that moved it, so read it only if needed.
  if (character.house) add(added, ...houseModifiers(character, context.clock.now, ...kindsOf(terms)))
  // RED-02
  const scaled = terms.percent ? added.map((each) => ({ ...each, value: each.value * 5 })) : added
  return Object.assign({ by: character.id }, terms, { score, modifiers: modifiers.concat(scaled) })
}

/** RED-01, RED-02: how many faces of its die succeed. */
export function winningFaces(check: Score & Pick<Check, 'percent'>): number {
  return Math.max(0, Math.min(total(check), check.percent ? 100 : 19))
}

export function chanceOf(check: Score & Pick<Check, 'percent'>): number {
  return winningFaces(check) / (check.percent ? 100 : 20)
}

export function gradeCheck<G extends Grade>(play: Play, check: Check, gradeOf: (die: number) => G): G {
  const { by, rule, label, decisive, minor, automatic, secret, score, modifiers } = check
  const working = { score, modifiers, on: 'target', target: total(check) } as const
  const spec = { by, for: check.for, rule, label, decisive, minor, automatic, secret, working }
  return play.grade(d(check.percent ? 100 : 20), spec, gradeOf)
}

export function passes(play: Play, check: Check): boolean {
  const highest = winningFaces(check)
  return gradeCheck(play, check, (die) => (die <= highest ? 'success' : 'failure')) === 'success'
}

/** For the checks on which a natural 20 is worse than a failure. No face above `cap` succeeds. */
export function rollFumbling(play: Play, check: Check, cap = 20): 'success' | 'failure' | 'fumble' {
  const highest = Math.min(winningFaces(check), cap)
  return gradeCheck(play, check, (die) => (die === 20 ? 'fumble' : die <= highest ? 'success' : 'failure'))
}

export function qualityCheck(context: Context, character: Character, quality: Quality, terms: Terms): Check {
  return checkOf(context, character, qualityScore(context, character, quality), terms)
}

export function passesQuality(play: Play, character: Character, quality: Quality, terms: Terms): boolean {
  return passes(play, qualityCheck(play, character, quality, terms))
}

/** RED-15 */
export function passesSave(play: Play, character: Character, terms: Terms, against?: 'anything' | 'poison'): boolean {
  return passes(play, checkOf(play, character, saveScore(play, character, against), terms))
}

/** A bare figure, which no malus touches. */
export function stated(value: number, label: In<'score'> | Label): Score {
  return { score: { value, label: typeof label === 'string' ? word(`score.${label}`) : label }, modifiers: [] }
}

/** A D100 under a bare figure. */
export function percentCheck(value: number, name: In<'score'> | Label, purpose: Purpose): Check {
  const { score, modifiers } = stated(value, name)
  return { score, modifiers, percent: true, ...purpose }
}

/** Whether a risk given in % comes about. */
export function befalls(play: Play, percent: number, purpose: Purpose): boolean {
  const check = percentCheck(percent, 'risk', purpose)
  return gradeCheck(play, check, (die) => (die <= percent ? 'befalls' : 'spared')) === 'befalls'
}

/** RED-04: the malus on a series' next check, after `made` of them. */
export function cumulative({ settings }: Context, step: number, made: number): Modifier {
  return modifier(-step * (made + (settings.firstCumulativeMalus ? 1 : 0)), 'cumulative', 'RED-04')
}

export function rollFormula(
  play: Play,
  { dice, sides, bonus }: Formula,
  { by, for: purpose, rule }: Purpose,
  more: readonly Modifier[] = [],
): number {
  const modifiers = nonZero(modifier(bonus, 'bonus', rule), ...more)
  const working = { modifiers, on: 'dice' } as const
  const rolled = dice > 0 ? play.roll(d(sides, dice), { by, for: purpose, rule, working }) : 0
  return Math.max(0, rolled + sum(modifiers))
}

export function rollsBy(by: Id | null, purpose: string, rule: RuleId): Purpose {
  return { by, for: purpose, rule }
}
