import { own } from '../../engine/data.ts'
import { type Label, refuse, word } from '../../engine/label.ts'
import { type Context, d, type Modifier, sum, type Working } from '../../engine/play.ts'
import type { Id } from '../../engine/state.ts'
import { nameOf } from './belongings.ts'
import { fatiguePenaltyOf, halfSurprises, isEntity, lifeLost, loadOf, overloadOf } from './body.ts'
import { type CreatureCharacteristic, derive, type Score } from './characteristics.ts'
import { learn, type Training } from './experience.ts'
import { conditionsOn } from './house.ts'
import { masteryOf, type OwnSkill, ownSkill } from './own-skills.ts'
import type { RuleId } from './reference/origins.ts'
import { barOf, chanceOf, isSuccess, type Outcome, outcomeOf } from './resolution.ts'
import type { Play } from './shape.ts'
import type { Character, Creature, Person } from './sheet.ts'
import { isSkill, skills } from './skills.ts'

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

export function modifier(value: number, reason: string, rule: RuleId): Modifier {
  return { value, label: word(`modifier.${reason}`), rule }
}

export function nonZero(...modifiers: Modifier[]): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0)
}

export function chanceOfCheck({ score, modifiers, bonus = 0 }: Check): number {
  const adjustment = sum(modifiers)
  return chanceOf(score.value, adjustment) + (adjustment < -10 ? 0 : bonus)
}

/** The highest die that succeeds. */
export function targetOf(check: Check): number {
  return barOf(chanceOfCheck(check), check.handicaps?.length ?? 0)
}

export function rollCheck(play: Play, check: Check): Outcome {
  const { by, rule, score, modifiers, handicaps = [] } = check
  const adjustment = sum(modifiers)
  const chance = chanceOfCheck(check)
  const target = barOf(chance, handicaps.length)
  const working: Working = { score, modifiers, on: 'target', target }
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

/** Most terms are 0 in most checks, and are then not even built. */
function add(modifiers: Modifier[], value: number, reason: string, rule: RuleId): void {
  if (value !== 0) modifiers.push(modifier(value, reason, rule))
}

/** RDD-03: the état général. */
export function conditionOf(character: Character): Modifier[] {
  const condition: Modifier[] = []
  add(condition, -lifeLost(character), 'lifeLost', 'RDD-48')
  add(condition, fatiguePenaltyOf(character), 'fatigue', 'RDD-44')
  if (character.kind === 'person') add(condition, character.drunkenness, 'drunkenness', 'RDD-03')
  return condition
}

const physicalScores: readonly Score[] = ['strength', 'agility', 'melee', 'missile', 'throw', 'evasion']
const perceptionScores: readonly Score[] = ['sight', 'hearing', 'smellTaste', 'empathy', 'perception']

function personScore(person: Person, score: Score): number {
  if (score === 'luckPoints' || score === 'dreamPoints') return person[score]
  if (score === 'melee' || score === 'missile' || score === 'throw' || score === 'evasion') {
    return derive(person.characteristics)[score]
  }
  return person.characteristics[score === 'perception' ? 'sight' : score]
}

/** RDD-67 gives Strength for Agility; the other stand-ins follow from it. */
function creatureScore(score: Score): CreatureCharacteristic {
  if (score === 'size' || score === 'constitution') return score
  if (score === 'dream' || score === 'dreamPoints') return 'dream'
  if (perceptionScores.includes(score)) return 'perception'
  return physicalScores.includes(score) || score === 'dexterity' ? 'strength' : 'will'
}

export function scoreOf(character: Character, score: Score): Modifier {
  if (character.kind === 'person') return { value: personScore(character, score), label: word(`score.${score}`) }
  const stated = isEntity(character) && score !== 'size' ? 'dream' : creatureScore(score)
  return { value: character.characteristics[stated], label: word(`score.${stated}`) }
}

/** What is tested. A skill alone takes its usual score. */
export interface Aptitude {
  score?: Score | undefined
  skill?: string | null | undefined
  /** What `skill` names, if it is one of the GM's own. */
  own?: OwnSkill | undefined
}

export function withOwnSkill<A extends Aptitude>(context: Context, aptitude: A): A & Aptitude {
  return { ...aptitude, own: ownSkill(context, aptitude.skill) }
}

interface Basis {
  id: Score
  score: Modifier
  skill: Modifier[]
}

function creatureBasis(creature: Creature, { score, skill }: Aptitude): Basis | undefined {
  const known =
    own(creature.skills, skill) ?? Object.values(creature.skills).find(({ kind }) => skill && kind === skill)
  if (!known) return undefined
  const usual = known.kind && isSkill(known.kind) ? skills[known.kind].score : 'strength'
  return {
    id: score ?? usual,
    score: { value: known.score, label: word(`score.${score ?? usual}`) },
    skill: [{ value: known.level, label: nameOf('skill', known), rule: 'RDD-67' }],
  }
}

export function basisOf(character: Character, aptitude: Aptitude): Basis {
  const stated = character.kind === 'creature' ? creatureBasis(character, aptitude) : undefined
  if (stated) return stated
  const { skill, own: added } = aptitude
  if (added) {
    const id = aptitude.score ?? added.score
    const level =
      character.kind === 'person'
        ? [{ value: masteryOf(character, added).level, label: added.label, rule: 'RDD-09' }]
        : []
    return { id, score: scoreOf(character, id), skill: level }
  }
  if (skill != null && !isSkill(skill)) refuse('unknownSkill', { skill })
  const id = aptitude.score ?? (skill == null ? refuse('nothingToCheck') : skills[skill].score)
  const level: Modifier[] =
    skill == null || character.kind === 'creature'
      ? []
      : [{ value: character.skills[skill], label: word(`skill.${skill}`), rule: 'RDD-09' }]
  return { id, score: scoreOf(character, id), skill: level }
}

function addBodily(modifiers: Modifier[], person: Person, score: Score, skill: Aptitude['skill']): void {
  if (score === 'agility' || score === 'evasion') add(modifiers, person.armour?.penalty ?? 0, 'armour', 'RDD-33')
  if (physicalScores.includes(score)) add(modifiers, -overloadOf(person), 'overload', 'RDD-12')
  if (skill === 'swimming' || skill === 'acrobatics') add(modifiers, -Math.floor(loadOf(person)), 'load', 'RDD-12')
  if (score === 'will') add(modifiers, person.morale, 'morale', 'RDD-18')
}

/** The GM's own modifiers, and those of heads, tails and breaths. */
function standingOf(character: Character): Modifier[] {
  const standing: Modifier[] = Object.values(character.modifiers).map(({ name, value }) => ({
    value,
    label: { text: name },
  }))
  for (const { kind, name, modifier: value } of character.kind === 'person' ? Object.values(character.marks) : []) {
    if (value !== 0)
      standing.push({ value, label: name === null ? word(`mark.${kind}`) : { text: name }, rule: 'RDD-60' })
  }
  return standing
}

export interface CheckSpec extends Aptitude {
  for: string
  rule: RuleId
  /** The difficulty, the circumstances, and whatever else this rule adds. */
  modifiers?: Modifier[]
  /** Suffered rather than attempted: no stun, luck or morale bears on it. */
  passive?: boolean
}

/** RDD-03: a character's check, with every adjustment that applies to it but the stars. */
export function checkOf(character: Character, now: number, spec: CheckSpec): Check {
  const { id, score, skill: modifiers } = basisOf(character, spec)
  const isLuck = id === 'luck' || id === 'luckPoints'
  const isBareDream = (id === 'dream' || id === 'dreamPoints') && modifiers.length === 0
  for (const each of spec.modifiers ?? []) if (each.value !== 0) modifiers.push(each)
  if (!isLuck && !isBareDream) modifiers.push(...conditionOf(character), ...standingOf(character))
  if (character.kind === 'person') addBodily(modifiers, character, id, spec.skill)
  if (character.house) modifiers.push(...conditionsOn(character, now, id, spec.for))
  const check: Check = { by: character.id, for: spec.for, rule: spec.rule, score, modifiers }
  if (character.kind === 'person')
    check.trains = spec.skill && isSkill(spec.skill) ? { score: id, skill: spec.skill } : { score: id, own: spec.own }
  if (isLuck && character.kind === 'person') check.starred = true
  if (spec.passive || isLuck) return check
  const physical = physicalScores.includes(id)
  const [cause] = halfSurprises(character, now, physical)
  return Object.assign(check, {
    physical,
    open:
      character.kind === 'person' &&
      (physical || id === 'dexterity' || id === 'appearance' || perceptionScores.includes(id)),
    handicaps: cause
      ? [
          {
            label: word('remark.significant', { why: word(`state.${cause}`) }),
            rule: cause === 'stunned' ? 'RDD-46' : 'RDD-35',
          },
        ]
      : [],
  })
}

/** "Agilité / Escalade" */
export function aptitudeName(character: Character, aptitude: Aptitude): Label {
  const {
    score,
    skill: [skill],
  } = basisOf(character, aptitude)
  if (!skill) return score.label
  return character.kind === 'creature' ? skill.label : word('check.pair', { score: score.label, skill: skill.label })
}
