import { own } from '../../../engine/data.ts'
import { d, type Modifier, sum, type Working } from '../../../engine/play.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { markName } from '../magic/marks/mark-lists.ts'
import type { RuleId } from '../reference/origins.ts'
import { fatiguePenaltyOf, halfSurprises, lifeLost, loadOf, overloadOf } from '../sheet/body.ts'
import type { Score } from '../sheet/characteristics.ts'
import { learn, type Training } from '../sheet/progress/experience.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import type { Skill } from '../sheet/skills.ts'
import type { Play } from '../types.ts'
import { type Key, word } from '../words.ts'
import { type Aptitude, basisOf, isPhysical, isSense } from './aptitudes.ts'
import { conditionsOn } from './house.ts'
import { modifier } from './modifiers.ts'
import { chanceOf, highestSuccess, isSuccess, type Outcome, outcomeOf } from './resolution.ts'

/** RDD-04: a reason that calls for a significant. */
export interface Handicap {
  label: Label
  rule: RuleId
}

/** A d100 check, ready to roll. It is plain data, so that a screen can show its odds. */
export interface Check {
  by: Id | null
  for: string
  rule: RuleId
  label?: Label
  score: Modifier
  modifiers: readonly Modifier[]
  handicaps?: readonly Handicap[]
  /** RDD-46: a stunned attacker's failures are all total. */
  reckless?: boolean
  /** RDD-16, RDD-20: luck and morale may be called on. */
  open?: boolean
  /** RDD-52: it reopens a critical wound. */
  physical?: boolean
  /** RDD-14: the stars have yet to be added. */
  starred?: boolean
  /** RDD-61: added to the percentage itself. */
  bonus?: number
  /** RDD-63: what gains from a particular success. */
  trains?: Training | undefined
  secret?: boolean
  /** Its grade is the verdict of its card. */
  decisive?: boolean
}

/** RDD-01. `more` tries a further modifier. */
export function chanceOfCheck({ score, modifiers, bonus = 0 }: Check, more = 0): number {
  const adjustment = sum(modifiers) + more
  return chanceOf(score.value, adjustment) + (adjustment < -10 ? 0 : bonus)
}

/** The highest die that succeeds. */
export function targetOf(check: Check, more = 0): number {
  return highestSuccess(chanceOfCheck(check, more), check.handicaps?.length ?? 0)
}

/** Says why a check's target is not the one that the resolution table gives. */
function remarksOn({ bonus, handicaps = [] }: Check, chance: number): Working['remarks'] {
  const remarks: Working['remarks'] = []
  if (bonus) remarks.push({ label: word('remark.cellBonus', { bonus }), rule: 'RDD-61' })
  if (handicaps.length > 0) remarks.push({ label: word('remark.chance', { chance }), rule: 'RDD-01' }, ...handicaps)
  return remarks.length > 0 ? remarks : undefined
}

/** RDD-01, RDD-02, RDD-04 */
export function rollCheck(play: Play, check: Check): Outcome {
  const { by, rule, label, secret, decisive, score, modifiers } = check
  const adjustment = sum(modifiers)
  const chance = chanceOfCheck(check)
  const target = targetOf(check)
  const working: Working = { score, modifiers, on: 'target', target, remarks: remarksOn(check, chance) }
  const outcome = play.grade(d(100), { by, for: check.for, rule, working, label, secret, decisive }, (die): Outcome => {
    const rolled = outcomeOf(chance, adjustment, die)
    if (isSuccess(rolled)) return die <= target ? rolled : 'failure'
    return check.reckless ? 'total-failure' : rolled
  })
  if (outcome === 'particular') train(play, check)
  return outcome
}

/** RDD-63. Experience shows on the sheet, so a secret check earns none, and the stars do not count in it. */
function train(play: Play, { by, trains, secret, modifiers }: Check): void {
  if (by === null || !trains || secret) return
  const character = play.character(by)
  if (character.kind === 'person') learn(play, character, trains, sum(modifiers.filter((each) => !each.secret)))
}

/** RDD-03: the état général. */
export function conditionOf(character: Character): Modifier[] {
  return nonZero(
    modifier(-lifeLost(character), 'lifeLost', 'RDD-48'),
    modifier(fatiguePenaltyOf(character), 'fatigue', 'RDD-44'),
    modifier(character.kind === 'person' ? character.drunkenness : 0, 'drunkenness', 'RDD-03'),
  )
}

/** The GM's own modifiers, and those of heads, tails and breaths. */
export function lastingModifiers(character: Character): Modifier[] {
  const modifiers: Modifier[] = []
  for (const { name, value } of Object.values(character.modifiers)) modifiers.push({ value, label: { text: name } })
  if (character.kind !== 'person') return modifiers
  for (const mark of Object.values(character.marks))
    if (mark.modifier !== 0) modifiers.push({ value: mark.modifier, label: markName(mark), rule: 'RDD-60' })
  return modifiers
}

/** RDD-12, RDD-77 */
function loadModifiers(character: Character, tested: Score, skill: Aptitude['skill']): Modifier[] {
  const modifiers: Modifier[] = []
  if (isPhysical(tested)) modifiers.push(modifier(-overloadOf(character), 'overload', 'RDD-12'))
  if (skill === 'swimming' || skill === 'acrobatics')
    modifiers.push(modifier(-Math.floor(loadOf(character)), 'load', 'RDD-12'))
  return nonZero(...modifiers)
}

/** What bears only on some scores or skills. */
function personalModifiers(person: Person, tested: Score, skill: Aptitude['skill']): Modifier[] {
  const modifiers: Modifier[] = []
  if (person.armour && (tested === 'agility' || tested === 'evasion'))
    modifiers.push(modifier(person.armour.penalty, 'armour', 'RDD-33'))
  modifiers.push(...loadModifiers(person, tested, skill))
  if (tested === 'will') modifiers.push(modifier(person.morale, 'morale', 'RDD-18'))
  return nonZero(...modifiers)
}

export function handicap(why: Key, rule: RuleId): Handicap {
  return { label: word('remark.significant', { why: word(why) }), rule }
}

/** RDD-35, RDD-46: half surprise calls for a significant. */
function surpriseHandicaps(character: Character, now: number, isFighting: boolean): Handicap[] {
  const [cause] = halfSurprises(character, now, isFighting)
  return cause ? [handicap(`state.${cause}`, cause === 'stunned' ? 'RDD-46' : 'RDD-35')] : []
}

export interface CheckSpec extends Aptitude {
  for: string
  rule: RuleId
  label?: Label
  /** The difficulty, the circumstances, and whatever else this rule adds. Those worth 0 are left out. */
  modifiers?: readonly Modifier[]
  handicaps?: readonly Handicap[]
  /** Suffered rather than attempted: no stun, luck or morale bears on it. */
  passive?: boolean
}

/** RDD-03: a character's check, with every adjustment that applies to it but the stars. */
export function checkOf(character: Character, now: number, spec: CheckSpec): Check {
  const { tested, score, level } = basisOf(character, spec)
  const isPerson = character.kind === 'person'
  const isLuck = tested === 'luck' || tested === 'luckPoints'
  const isBareDream = (tested === 'dream' || tested === 'dreamPoints') && !level
  const isAttempted = !spec.passive && !isLuck
  const physical = isPhysical(tested)
  const modifiers = nonZero(...(spec.modifiers ?? []))
  if (level) modifiers.unshift(level)
  if (!isLuck && !isBareDream) modifiers.push(...conditionOf(character), ...lastingModifiers(character))
  if (isPerson) modifiers.push(...personalModifiers(character, tested, spec.skill))
  else if (character.loadLimit !== undefined)
    modifiers.push(...loadModifiers(character, tested, own(character.skills, spec.skill)?.kind ?? spec.skill))
  modifiers.push(...conditionsOn(character, now, tested, spec.for))
  const surprise = surpriseHandicaps(character, now, physical)
  const skill = spec.own ? undefined : ((spec.skill ?? undefined) as Skill | undefined)
  return {
    by: character.id,
    for: spec.for,
    rule: spec.rule,
    label: spec.label,
    score,
    modifiers,
    handicaps: isAttempted ? [...surprise, ...(spec.handicaps ?? [])] : undefined,
    reckless: spec.for === 'attack' && surprise.length > 0,
    open: isAttempted && isPerson && (physical || isSense(tested) || tested === 'dexterity' || tested === 'appearance'),
    physical: isAttempted && physical,
    starred: isLuck && isPerson,
    trains: isPerson && inParty(character) ? { score: tested, skill, own: spec.own } : undefined,
  }
}
