import { own } from '../../../engine/data.ts'
import type { Context, Modifier } from '../../../engine/play.ts'
import { type Label, refuse, word } from '../../../engine/words/label.ts'
import { nameOf } from '../gear/belongings.ts'
import { isEntity } from '../sheet/body.ts'
import {
  type CreatureCharacteristic,
  type DerivedCharacteristic,
  derivedScore,
  type Score,
} from '../sheet/characteristics.ts'
import { masteryOf, type OwnSkill, ownSkill } from '../sheet/own-skills.ts'
import type { Character, Creature, CreatureSkill, Person } from '../sheet/sheet.ts'
import { isSkill, type Skill, skills } from '../sheet/skills.ts'

export function isPhysical(score: Score): boolean {
  return isDerived(score) || score === 'strength' || score === 'agility'
}

export function isSense(score: Score): boolean {
  return (
    score === 'sight' || score === 'hearing' || score === 'smellTaste' || score === 'empathy' || score === 'perception'
  )
}

function isDerived(score: Score): score is DerivedCharacteristic {
  return score === 'melee' || score === 'evasion' || score === 'missile' || score === 'throw'
}

function personScore(person: Person, score: Score): number {
  if (isDerived(score)) return derivedScore(person.characteristics, score)
  if (score === 'luckPoints' || score === 'dreamPoints') return person[score]
  return person.characteristics[score === 'perception' ? 'sight' : score]
}

/** RDD-67 gives Strength for Agility; the other stand-ins follow from it. */
function creatureScore(creature: Creature, score: Score): CreatureCharacteristic {
  if (score === 'size') return score
  if (isEntity(creature) || score === 'dream' || score === 'dreamPoints') return 'dream'
  if (score === 'constitution') return score
  if (isSense(score)) return 'perception'
  return isPhysical(score) || score === 'dexterity' ? 'strength' : 'will'
}

function valueOfScore(character: Character, score: Score): number {
  if (character.kind === 'person') return personScore(character, score)
  return character.characteristics[creatureScore(character, score)]
}

export function scoreOf(character: Character, score: Score): Modifier {
  const stated = character.kind === 'person' ? score : creatureScore(character, score)
  return { value: valueOfScore(character, score), label: word(`score.${stated}`) }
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

/** What a check starts from. */
export interface Basis {
  tested: Score
  score: number
  /** If a skill counts. */
  level: number | undefined
  /** RDD-67: the creature's skill that states both. */
  stated: CreatureSkill | undefined
}

function creatureBasis(creature: Creature, { score, skill }: Aptitude): Basis | undefined {
  const stated =
    own(creature.skills, skill) ?? Object.values(creature.skills).find(({ kind }) => skill && kind === skill)
  if (!stated) return undefined
  const tested = score ?? (stated.kind && isSkill(stated.kind) ? skills[stated.kind].score : 'strength')
  return { tested, score: stated.score, level: stated.level, stated }
}

function levelOf(character: Character, { skill, own: added }: Aptitude): number | undefined {
  if (skill == null) return undefined
  if (character.kind === 'creature') return added || isSkill(skill) ? undefined : refuse('unknownSkill', { skill })
  const level = added ? masteryOf(character, added).level : character.skills[skill as Skill]
  return typeof level === 'number' ? level : refuse('unknownSkill', { skill })
}

export function basisOf(character: Character, aptitude: Aptitude): Basis {
  const stated = character.kind === 'creature' ? creatureBasis(character, aptitude) : undefined
  if (stated) return stated
  const level = levelOf(character, aptitude)
  const tested = aptitude.score ?? aptitude.own?.score ?? own(skills, aptitude.skill)?.score ?? refuse('nothingToCheck')
  return { tested, score: valueOfScore(character, tested), level, stated: undefined }
}

/** The figures of `basisOf`, each with its name. */
export function explainBasis(character: Character, aptitude: Aptitude): { score: Modifier; level?: Modifier } {
  const { tested, score, level, stated } = basisOf(character, aptitude)
  if (level === undefined) return { score: scoreOf(character, tested) }
  const label = stated ? nameOf('skill', stated) : (aptitude.own?.label ?? word(`skill.${aptitude.skill}`))
  return {
    score: { value: score, label: word(`score.${tested}`) },
    level: { value: level, label, rule: stated ? 'RDD-67' : 'RDD-09' },
  }
}

/** "Agilité / Escalade" */
export function aptitudeName(character: Character, aptitude: Aptitude): Label {
  const { score, level } = explainBasis(character, aptitude)
  if (!level) return score.label
  return character.kind === 'creature' ? level.label : word('check.pair', { score: score.label, skill: level.label })
}
