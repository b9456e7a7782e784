import type { Modifier } from '../../../engine/play.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { type Attempt, modifier, type Result, rollAptitude, rollBy, tick } from '../checks/checks.ts'
import { rollDestiny } from '../checks/destiny.ts'
import { askPoints } from '../checks/resources.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import type { RuleId } from '../reference/origins.ts'
import { currentRank, rated } from '../sheet/aptitudes.ts'
import { type Die, dieName, rankOf, throwDie } from '../sheet/ladder.ts'
import type { Cause, Character } from '../sheet/sheet.ts'
import { DAY } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { kill, putOut } from './status.ts'

/** LYO-37 */
const CARE_WINDOW = 3 * DAY

interface NamedDie {
  die: Die
  label: Label
}

/** LYO-30, LYO-40: whatever Resistance is tested against. It is plain data, so that a prompt can carry it. */
export interface Ordeal {
  rule: RuleId
  /** A fire's is rolled afresh for each test. */
  difficulty: number | { force: NamedDie; times: number; plus: number }
  armour?: NamedDie | undefined
  harm?: NamedDie | undefined
  modifiers?: Modifier[]
  /** LYO-42: the wound's value is the result of the harm die, not the difficulty. */
  valuedByHarm?: true
}

/** From best to worst. `dire` is a serious wound with a Destiny roll. */
export const ordealOutcomes = ['unhurt', 'wounded', 'dire'] as const
export type OrdealOutcome = (typeof ordealOutcomes)[number]

/** LYO-30, LYO-35: `rank` is that of Resistance. */
export function outcomeOf({ settings }: Context, total: number, difficulty: number, rank: number): OrdealOutcome {
  if (total > difficulty) return 'unhurt'
  return total < (settings.destinyTrigger === 'belowMargin' ? difficulty : 0) || rank === 0 ? 'dire' : 'wounded'
}

function throwNamed(
  play: Play,
  victim: Character,
  rule: RuleId,
  purpose: 'force' | 'armour' | 'harm',
  { die, label: what }: NamedDie,
  modifiers?: Modifier[],
): number {
  const rank = rankOf(die)
  const label = word(`roll.${purpose}`, { what, die: dieName(play, rank) })
  return throwDie(play, rank, rollBy(victim, purpose, rule, label), modifiers)
}

function difficultyOf(play: Play, victim: Character, { rule, difficulty }: Ordeal): number {
  if (typeof difficulty === 'number') return difficulty
  const { force, times, plus } = difficulty
  return throwNamed(play, victim, rule, 'force', force, nonZero(modifier(plus, 'firstFlames', rule))) * times + plus
}

/** `value` is that of the wound, if there is one. */
type Tested = { outcome: OrdealOutcome; total: number; value: number }

/** Tests Resistance, and leaves the consequences to the caller. */
export function testResistance(play: Play, victim: Character, ordeal: Ordeal, points: number): Tested {
  const { rule, modifiers = [] } = ordeal
  const difficulty = difficultyOf(play, victim, ordeal)
  const { aptitude, rank } = rated(play, victim, 'resistance')
  const attempt: Attempt = { aptitude, rank, for: 'resistance', kind: 'resistance', rule, modifiers, points }
  // Thrown together, so that real dice are typed in one go.
  const [result, protection, damage] = play.each(['resistance', 'armour', 'harm'] as const, (purpose) => {
    if (purpose === 'resistance') return rollAptitude(play, victim, attempt)
    const die = ordeal[purpose]
    return die ? throwNamed(play, victim, rule, purpose, die) : 0
  }) as [Result, number, number]
  const total = result.total + protection - damage
  play.report({ type: 'tested', who: victim.id, resistance: result.total, protection, damage, total, difficulty, rule })
  const value = Math.max(1, ordeal.valuedByHarm ? damage : difficulty)
  if (total > difficulty) tick(play, victim, result)
  return { outcome: outcomeOf(play, total, difficulty, rank), total, value }
}

/** Asks for points first: an ordeal is always tense (LYO-07). `wounds` tells a screen what a failure means. */
export function undergo(play: Play, victim: Character, ordeal: Ordeal, wounds = true): Tested {
  const points =
    victim.pool > 0 ? askPoints(play, victim, rated(play, victim, 'resistance'), 'resist', { ordeal, wounds }) : 0
  return testResistance(play, victim, ordeal, points)
}

/** LYO-33 */
function faceDestiny(play: Play, victim: Character): void {
  const destiny = rollDestiny(play, victim)
  if (destiny === 'red' && kill(play, victim, 'LYO-33')) return
  putOut(play, victim, 'LYO-33')
  if (destiny === 'blank' || victim.afterEffectsPending !== null) return
  victim.afterEffectsPending = play.clock.now + CARE_WINDOW
  play.report({ type: 'afterEffectsLoom', who: victim.id, rule: 'LYO-37' })
}

/** LYO-31, LYO-35, LYO-38 */
export function wound(play: Play, victim: Character, value: number, cause: Cause, isDire: boolean): void {
  const resistance = currentRank(play, victim, 'resistance')
  victim.wounds[play.newId()] = { value, cause, at: play.clock.now }
  victim.healing = null
  play.report({ type: 'wounded', who: victim.id, rule: 'LYO-31' })
  play.report({ type: 'diceShrink', who: victim.id, value, rule: 'LYO-31' })
  if (isDire || resistance === 0) faceDestiny(play, victim)
  else if (resistance === 1) putOut(play, victim, 'LYO-35')
}

export function endure(play: Play, victim: Character, ordeal: Ordeal, cause: Cause, isAgain = false): void {
  const { outcome, value } = undergo(play, victim, ordeal)
  if (outcome === 'unhurt') play.report({ type: isAgain ? 'withstood' : 'unhurt', who: victim.id, rule: ordeal.rule })
  else wound(play, victim, value, cause, outcome === 'dire')
}

/** A blow or a shot that has landed. With neither weapon nor missile, it is bare-handed. */
export interface Blow {
  margin: number
  weapon: Id | null
  missile: Id | null
}

function harmOf(context: Context, { weapon, missile }: Blow): NamedDie | undefined {
  if (missile !== null) {
    return { die: missiles.get(context, missile)?.force ?? 'none', label: missiles.label(context, missile) }
  }
  if (weapon === null) return undefined
  return { die: weapons.get(context, weapon)?.die ?? 'none', label: weapons.label(context, weapon) }
}

/** LYO-30 */
export function ordealOf(context: Context, victim: Character, blow: Blow, modifiers: Modifier[] = []): Ordeal {
  const worn = victim.equipment.armour
  const armour = worn
    ? { die: armours.get(context, worn)?.die ?? 'none', label: armours.label(context, worn) }
    : undefined
  return { rule: 'LYO-30', difficulty: blow.margin, armour, harm: harmOf(context, blow), modifiers }
}

/** With `isAgain`, it is told on the same card as the blow before it. */
export function takeBlow(play: Play, victim: Character, blow: Blow, modifiers?: Modifier[], isAgain = false): void {
  const ordeal = ordealOf(play, victim, blow, modifiers)
  const weapon = ordeal.harm?.label ?? word('weapon.bareHands')
  play.report({ type: isAgain ? 'struckAgain' : 'struck', who: victim.id, weapon, margin: blow.margin, rule: 'LYO-30' })
  endure(play, victim, ordeal, blow.missile === null ? 'blow' : 'shot', isAgain)
}
