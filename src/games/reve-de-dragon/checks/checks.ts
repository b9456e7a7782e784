import { d, type Modifier, type RollSpec, sum, unexplained, type Working } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import type { RuleId } from '../reference/origins.ts'
import { fatiguePenaltyOf, halfSurprises, lifeLost, loadOf, overloadOf } from '../sheet/body.ts'
import type { Score } from '../sheet/characteristics.ts'
import { learn, type Training } from '../sheet/experience.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import type { Skill } from '../sheet/skills.ts'
import type { Play } from '../types.ts'
import { type Aptitude, basisOf, explainBasis, isPhysical, isSense } from './aptitudes.ts'
import { conditionsOn } from './house.ts'
import { Adjustment, modifier } from './modifiers.ts'
import { barOf, chanceOf, isSuccess, type Outcome, outcomeOf } from './resolution.ts'

interface Handicap {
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
  /** The sum of further modifiers, in a check that nobody will read. */
  unlisted?: number | undefined
  /** RDD-04: each reason that calls for a significant. */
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

function chanceAt({ score, bonus = 0 }: Check, adjustment: number): number {
  return chanceOf(score.value, adjustment) + (adjustment < -10 ? 0 : bonus)
}

function adjustmentOf({ modifiers, unlisted = 0 }: Check): number {
  return modifiers.length > 0 ? unlisted + sum(modifiers) : unlisted
}

export function chanceOfCheck(check: Check): number {
  return chanceAt(check, adjustmentOf(check))
}

/** The highest die that succeeds, if `more` were added to the check's modifiers. */
export function targetOf(check: Check, more = 0): number {
  return barOf(chanceAt(check, adjustmentOf(check) + more), check.handicaps?.length ?? 0)
}

/** Adds a modifier to a check that is already made up. */
export function adjust(check: Check, value: number, reason: string, rule: RuleId): void {
  if (check.unlisted !== undefined) check.unlisted += value
  else if (value !== 0) check.modifiers = [...check.modifiers, modifier(value, reason, rule)]
}

const d100 = d(100)

function specOf(check: Check, chance: number, target: number): RollSpec {
  const { by, rule, label, secret, decisive, score, modifiers, handicaps = [], bonus } = check
  const remarks: Handicap[] = []
  if (bonus) remarks.push({ label: word('remark.cellBonus', { bonus }), rule: 'RDD-61' })
  if (handicaps.length > 0) remarks.push({ label: word('remark.chance', { chance }), rule: 'RDD-01' }, ...handicaps)
  const working: Working = { score, modifiers, on: 'target', target, remarks: remarks.length > 0 ? remarks : undefined }
  return { by, for: check.for, rule, working, label, secret, decisive }
}

export function rollCheck(play: Play, check: Check): Outcome {
  const adjustment = adjustmentOf(check)
  const chance = chanceAt(check, adjustment)
  const target = barOf(chance, check.handicaps?.length ?? 0)
  const spec = play.explains ? specOf(check, chance, target) : unexplained
  const outcome = play.grade(d100, spec, (die): Outcome => {
    const rolled = outcomeOf(chance, adjustment, die)
    if (isSuccess(rolled)) return die <= target ? rolled : 'failure'
    return check.reckless ? 'total-failure' : rolled
  })
  if (outcome === 'particular') train(play, check)
  return outcome
}

/** RDD-63. Experience shows on the sheet, so a secret check earns none, and the stars do not count in it. */
function train(play: Play, { by, trains, secret, modifiers, unlisted = 0 }: Check): void {
  const character = by !== null && trains && !secret ? play.character(by) : undefined
  if (trains && character?.kind === 'person')
    learn(play, character, trains, unlisted + sum(modifiers.filter((each) => !each.secret)))
}

/** RDD-03: the état général. */
export function addCondition(terms: Adjustment, character: Character): void {
  terms.subtract(lifeLost(character), 'lifeLost', 'RDD-48')
  terms.add(fatiguePenaltyOf(character), 'fatigue', 'RDD-44')
  if (character.kind === 'person') terms.add(character.drunkenness, 'drunkenness', 'RDD-03')
}

export function conditionOf(character: Character): Modifier[] {
  const terms = new Adjustment(true)
  addCondition(terms, character)
  return terms.listed ?? []
}

function addBodily(terms: Adjustment, person: Person, tested: Score, skill: Aptitude['skill']): void {
  if (tested === 'agility' || tested === 'evasion') terms.add(person.armour?.penalty ?? 0, 'armour', 'RDD-33')
  if (isPhysical(tested)) terms.subtract(overloadOf(person), 'overload', 'RDD-12')
  if (skill === 'swimming' || skill === 'acrobatics') terms.subtract(Math.floor(loadOf(person)), 'load', 'RDD-12')
  if (tested === 'will') terms.add(person.morale, 'morale', 'RDD-18')
}

/** The GM's own modifiers, and those of heads, tails and breaths. */
function addStanding(terms: Adjustment, character: Character): void {
  for (const id in character.modifiers) {
    const { name, value } = character.modifiers[id] as Character['modifiers'][Id]
    terms.push({ value, label: { text: name } })
  }
  if (character.kind !== 'person') return
  for (const id in character.marks) {
    const { kind, name, modifier: value } = character.marks[id] as Person['marks'][Id]
    if (value !== 0) terms.push({ value, label: name === null ? word(`mark.${kind}`) : { text: name }, rule: 'RDD-60' })
  }
}

/** RDD-04: one more reason that calls for a significant. */
export function addHandicap(check: Check, why: string, rule: RuleId): void {
  const handicap = { label: word('remark.significant', { why: word(why) }), rule }
  check.handicaps = check.handicaps?.length ? [...check.handicaps, handicap] : [handicap]
}

export interface CheckSpec extends Aptitude {
  for: string
  rule: RuleId
  /** The difficulty, the circumstances, and whatever else this rule adds. */
  modifiers?: readonly Modifier[]
  /** Suffered rather than attempted: no stun, luck or morale bears on it. */
  passive?: boolean
}

const none: readonly never[] = []
/** In place of a label that nobody will read. */
export const unnamed: Label = { text: '' }

/**
 * RDD-03: a character's check, with every adjustment that applies to it but the stars. A rule that a fight runs at
 * every blow brings its own `terms`, and the check is explained only if they are.
 */
export function checkOf(character: Character, now: number, spec: CheckSpec, terms = new Adjustment(true)): Check {
  const { tested, score, level } = basisOf(character, spec)
  const isPerson = character.kind === 'person'
  const isLuck = tested === 'luck' || tested === 'luckPoints'
  const isBareDream = (tested === 'dream' || tested === 'dreamPoints') && level === undefined
  const isAttempted = !spec.passive && !isLuck
  const physical = isPhysical(tested)
  if (spec.modifiers) terms.append(spec.modifiers)
  if (!isLuck && !isBareDream) {
    addCondition(terms, character)
    addStanding(terms, character)
  }
  if (isPerson) addBodily(terms, character, tested, spec.skill)
  if (character.house) terms.append(conditionsOn(character, now, tested, spec.for))
  const skill = spec.own ? undefined : ((spec.skill ?? undefined) as Skill | undefined)
  // Every field is given, even if empty, so that all checks are laid out alike and quick to read.
  const check: Check = {
    by: character.id,
    for: spec.for,
    rule: spec.rule,
    label: undefined,
    score: { value: score, label: unnamed },
    modifiers: none,
    unlisted: terms.total + (level ?? 0),
    handicaps: isAttempted ? none : undefined,
    reckless: false,
    open: isAttempted && isPerson && (physical || isSense(tested) || tested === 'dexterity' || tested === 'appearance'),
    physical: isAttempted && physical,
    starred: isLuck && isPerson,
    trains: isPerson && character.role !== 'foe' ? { score: tested, skill, own: spec.own } : undefined,
  }
  const causes = isAttempted ? halfSurprises(character, now, physical) : none
  if (causes.length > 0) addHandicap(check, `state.${causes[0]}`, causes[0] === 'stunned' ? 'RDD-46' : 'RDD-35')
  return terms.listed ? explained(check, explainBasis(character, spec), terms.listed) : check
}

function explained(check: Check, { score, level }: ReturnType<typeof explainBasis>, listed: Modifier[]): Check {
  check.score = score
  check.modifiers = level ? [level, ...listed] : listed
  check.unlisted = undefined
  return check
}
