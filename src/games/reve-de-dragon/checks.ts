import { type Label, word } from '../../engine/label.ts'
import { d, type Modifier, sum, type Working } from '../../engine/play.ts'
import type { Id } from '../../engine/state.ts'
import { type Aptitude, basisOf, type Traits } from './aptitudes.ts'
import { fatiguePenaltyOf, type HalfSurprise, halfSurprises, lifeLost, loadOf, overloadOf } from './body.ts'
import { learn, type Training } from './experience.ts'
import { conditionsOn } from './house.ts'
import { add, append } from './modifiers.ts'
import type { RuleId } from './reference/origins.ts'
import { barOf, chanceOf, isSuccess, type Outcome, outcomeOf } from './resolution.ts'
import type { Play } from './shape.ts'
import type { Character, Person } from './sheet.ts'
import type { Skill } from './skills.ts'

/** A d100 check, ready to roll. It is plain data, so that a screen can show its odds. */
export interface Check {
  by: Id | null
  for: string
  rule: RuleId
  label?: Label
  score: Modifier
  modifiers: Modifier[]
  /** RDD-04: each reason that calls for a significant. */
  handicaps?: { label: Label; rule: RuleId }[]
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

export function chanceOfCheck(check: Check): number {
  return chanceAt(check, sum(check.modifiers))
}

/** The highest die that succeeds, if `more` were added to the check's modifiers. */
export function targetOf(check: Check, more = 0): number {
  return barOf(chanceAt(check, sum(check.modifiers) + more), check.handicaps?.length ?? 0)
}

export function rollCheck(play: Play, check: Check): Outcome {
  const { by, rule, score, modifiers, handicaps = [] } = check
  const adjustment = sum(modifiers)
  const chance = chanceAt(check, adjustment)
  const target = barOf(chance, handicaps.length)
  const working: Working = { score, modifiers, on: 'target', target, remarks: undefined }
  if (handicaps.length > 0)
    working.remarks = [{ label: word('remark.chance', { chance }), rule: 'RDD-01' }, ...handicaps]
  if (check.bonus)
    working.remarks = [
      { label: word('remark.cellBonus', { bonus: check.bonus }), rule: 'RDD-61' },
      ...(working.remarks ?? []),
    ]
  const spec = { by, for: check.for, rule, working, label: check.label, secret: check.secret, decisive: check.decisive }
  const outcome = play.grade(d(100), spec, (die): Outcome => {
    const rolled = outcomeOf(chance, adjustment, die)
    if (isSuccess(rolled)) return die <= target ? rolled : 'failure'
    return check.reckless ? 'total-failure' : rolled
  })
  if (outcome === 'particular') train(play, check)
  return outcome
}

/** RDD-63. Experience shows on the sheet, so a secret check earns none, and the stars do not count in it. */
function train(play: Play, { by, trains, secret, modifiers }: Check): void {
  const character = by !== null && trains && !secret ? play.character(by) : undefined
  if (trains && character?.kind === 'person')
    learn(play, character, trains, sum(modifiers.filter((each) => !each.secret)))
}

/** RDD-03: the état général. */
export function conditionOf(character: Character, modifiers: Modifier[] = []): Modifier[] {
  add(modifiers, -lifeLost(character), 'lifeLost', 'RDD-48')
  add(modifiers, fatiguePenaltyOf(character), 'fatigue', 'RDD-44')
  if (character.kind === 'person') add(modifiers, character.drunkenness, 'drunkenness', 'RDD-03')
  return modifiers
}

function addBodily(modifiers: Modifier[], person: Person, { id, isPhysical }: Traits, skill: Aptitude['skill']): void {
  if (id === 'agility' || id === 'evasion') add(modifiers, person.armour?.penalty ?? 0, 'armour', 'RDD-33')
  if (isPhysical) add(modifiers, -overloadOf(person), 'overload', 'RDD-12')
  if (skill === 'swimming' || skill === 'acrobatics') add(modifiers, -Math.floor(loadOf(person)), 'load', 'RDD-12')
  if (id === 'will') add(modifiers, person.morale, 'morale', 'RDD-18')
}

/** The GM's own modifiers, and those of heads, tails and breaths. */
function addStanding(modifiers: Modifier[], character: Character): void {
  for (const id in character.modifiers) {
    const { name, value } = character.modifiers[id] as Character['modifiers'][Id]
    modifiers.push({ value, label: { text: name } })
  }
  if (character.kind !== 'person') return
  for (const id in character.marks) {
    const { kind, name, modifier: value } = character.marks[id] as Person['marks'][Id]
    if (value !== 0)
      modifiers.push({ value, label: name === null ? word(`mark.${kind}`) : { text: name }, rule: 'RDD-60' })
  }
}

/** RDD-04 */
export function significantFor(why: string, rule: RuleId): { label: Label; rule: RuleId } {
  return { label: word('remark.significant', { why: word(why) }), rule }
}

function handicapsOf(cause: HalfSurprise | undefined): Check['handicaps'] {
  return cause ? [significantFor(`state.${cause}`, cause === 'stunned' ? 'RDD-46' : 'RDD-35')] : []
}

export interface CheckSpec extends Aptitude {
  for: string
  rule: RuleId
  /** The difficulty, the circumstances, and whatever else this rule adds. */
  modifiers?: readonly Modifier[]
  /** Suffered rather than attempted: no stun, luck or morale bears on it. */
  passive?: boolean
}

/** RDD-03: a character's check, with every adjustment that applies to it but the stars. */
export function checkOf(character: Character, now: number, spec: CheckSpec): Check {
  const { traits, score, level } = basisOf(character, spec)
  const { id, isPhysical } = traits
  const isPerson = character.kind === 'person'
  const isLuck = id === 'luck' || id === 'luckPoints'
  const isBareDream = (id === 'dream' || id === 'dreamPoints') && !level
  const isAttempted = !spec.passive && !isLuck
  const modifiers = level ? [level] : []
  if (spec.modifiers) append(modifiers, spec.modifiers)
  if (!isLuck && !isBareDream) addStanding(conditionOf(character, modifiers), character)
  if (isPerson) addBodily(modifiers, character, traits, spec.skill)
  if (character.house) append(modifiers, conditionsOn(character, now, id, spec.for))
  const skill = spec.own ? undefined : ((spec.skill ?? undefined) as Skill | undefined)
  // Every field is given, even if empty, so that all checks are laid out alike and quick to read.
  return {
    by: character.id,
    for: spec.for,
    rule: spec.rule,
    label: undefined,
    score,
    modifiers,
    handicaps: isAttempted ? handicapsOf(halfSurprises(character, now, isPhysical)[0]) : undefined,
    reckless: false,
    open: isAttempted && isPerson && (isPhysical || traits.isSense || id === 'dexterity' || id === 'appearance'),
    physical: isAttempted && isPhysical,
    starred: isLuck && isPerson,
    trains: isPerson ? { score: id, skill, own: spec.own } : undefined,
  }
}
