import { own } from '../../../engine/data.ts'
import type { Context, Modifier } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { nameOf } from '../gear/belongings.ts'
import { isEntity } from '../sheet/body.ts'
import {
  type CreatureCharacteristic,
  type DerivedCharacteristic,
  derivedScore,
  type Score,
} from '../sheet/characteristics.ts'
import { masteryOf, ownSkill, type SkillEntry } from '../sheet/own-skills.ts'
import type { Character, Creature, Person } from '../sheet/sheet.ts'
import { isSkill, skills } from '../sheet/skills.ts'
import { refuse, word } from '../words.ts'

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

/** Which of its six characteristics a creature uses for a score. RDD-67 has Strength for Agility; the rest is ours. */
function creatureScore(creature: Creature, score: Score): CreatureCharacteristic {
  if (score === 'size') return score
  if (isEntity(creature) || score === 'dream' || score === 'dreamPoints') return 'dream'
  if (score === 'constitution') return score
  if (isSense(score)) return 'perception'
  return isPhysical(score) || score === 'dexterity' ? 'strength' : 'will'
}

export function scoreOf(character: Character, score: Score): Modifier {
  if (character.kind === 'person') return { value: personScore(character, score), label: word(`score.${score}`) }
  const stated = creatureScore(character, score)
  return { value: character.characteristics[stated], label: word(`score.${stated}`) }
}

/** What is tested. A skill alone takes its usual score. */
export interface Aptitude {
  score?: Score | undefined
  skill?: string | null | undefined
  /** What `skill` names, if it is one of the GM's own. */
  own?: SkillEntry | undefined
}

export function withOwnSkill<A extends Aptitude>(context: Context, aptitude: A): A & Aptitude {
  return { ...aptitude, own: ownSkill(context, aptitude.skill) }
}

/** What a check starts from: a score and, if a skill counts, its level. */
export interface Basis {
  tested: Score
  score: Modifier
  level: Modifier | undefined
}

/** RDD-67: a creature's skill states both the score and the level. */
function creatureBasis(creature: Creature, { score, skill }: Aptitude): Basis | undefined {
  const stated =
    own(creature.skills, skill) ?? Object.values(creature.skills).find(({ kind }) => skill && kind === skill)
  if (!stated) return undefined
  const tested = score ?? (stated.kind && isSkill(stated.kind) ? skills[stated.kind].score : 'strength')
  return {
    tested,
    score: { value: stated.score, label: word(`score.${tested}`) },
    level: { value: stated.level, label: nameOf('skill', stated), rule: 'RDD-67' },
  }
}

/** RDD-09. A creature has no level in a skill that it does not state. */
function levelOf(character: Character, { skill, own: added }: Aptitude): Modifier | undefined {
  if (skill == null) return undefined
  if (added) {
    if (character.kind === 'creature') return undefined
    return { value: masteryOf(character, added).level, label: added.label, rule: 'RDD-09' }
  }
  if (!isSkill(skill)) refuse('unknownSkill', { skill })
  if (character.kind === 'creature') return undefined
  return { value: character.skills[skill], label: word(`skill.${skill}`), rule: 'RDD-09' }
}

export function basisOf(character: Character, aptitude: Aptitude): Basis {
  const stated = character.kind === 'creature' ? creatureBasis(character, aptitude) : undefined
  if (stated) return stated
  const level = levelOf(character, aptitude)
  const tested = aptitude.score ?? aptitude.own?.score ?? own(skills, aptitude.skill)?.score ?? refuse('nothingToCheck')
  return { tested, score: scoreOf(character, tested), level }
}

/** "Agilité / Escalade" */
export function aptitudeName(character: Character, aptitude: Aptitude): Label {
  const { score, level } = basisOf(character, aptitude)
  if (!level) return score.label
  return character.kind === 'creature' ? level.label : word('check.pair', { score: score.label, skill: level.label })
}
