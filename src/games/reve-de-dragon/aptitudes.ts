import { own, valuesOf } from '../../engine/data.ts'
import { type Label, refuse, word } from '../../engine/label.ts'
import type { Context, Modifier } from '../../engine/play.ts'
import { nameOf } from './belongings.ts'
import { isEntity } from './body.ts'
import { type CreatureCharacteristic, derivedScore, type Score, scores } from './characteristics.ts'
import { masteryOf, type OwnSkill, ownSkill } from './own-skills.ts'
import type { Character, Creature, Person } from './sheet.ts'
import { isSkill, type Skill, skillIds, skills } from './skills.ts'

/** What the rules say of a score, whoever's it is. */
export interface Traits {
  id: Score
  label: Label
  isPhysical: boolean
  isSense: boolean
}

const physicalScores: readonly Score[] = ['strength', 'agility', 'melee', 'missile', 'throw', 'evasion']
const senses: readonly Score[] = ['sight', 'hearing', 'smellTaste', 'empathy', 'perception']

const traitsByScore = new Map(
  scores.map((id): [Score, Traits] => [
    id,
    { id, label: word(`score.${id}`), isPhysical: physicalScores.includes(id), isSense: senses.includes(id) },
  ]),
)
const skillLabels = new Map<string, Label>(skillIds.map((id) => [id, word(`skill.${id}`)]))

function traitsOf(score: Score): Traits {
  return traitsByScore.get(score) as Traits
}

function personScore(person: Person, score: Score): number {
  if (score === 'melee' || score === 'missile' || score === 'throw' || score === 'evasion') {
    return derivedScore(person.characteristics, score)
  }
  if (score === 'luckPoints' || score === 'dreamPoints') return person[score]
  return person.characteristics[score === 'perception' ? 'sight' : score]
}

/** RDD-67 gives Strength for Agility; the other stand-ins follow from it. */
function creatureScore({ id, isSense, isPhysical }: Traits): CreatureCharacteristic {
  if (id === 'size' || id === 'constitution') return id
  if (id === 'dream' || id === 'dreamPoints') return 'dream'
  if (isSense) return 'perception'
  return isPhysical || id === 'dexterity' ? 'strength' : 'will'
}

function scoreWith(character: Character, traits: Traits): Modifier {
  if (character.kind === 'person') return { value: personScore(character, traits.id), label: traits.label }
  const stated = isEntity(character) && traits.id !== 'size' ? 'dream' : creatureScore(traits)
  return { value: character.characteristics[stated], label: traitsOf(stated).label }
}

export function scoreOf(character: Character, score: Score): Modifier {
  return scoreWith(character, traitsOf(score))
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
  traits: Traits
  score: Modifier
  /** The level, if a skill counts. */
  level: Modifier | undefined
}

function creatureBasis(creature: Creature, { score, skill }: Aptitude): Basis | undefined {
  const known = own(creature.skills, skill) ?? valuesOf(creature.skills).find(({ kind }) => skill && kind === skill)
  if (!known) return undefined
  const traits = traitsOf(score ?? (known.kind && isSkill(known.kind) ? skills[known.kind].score : 'strength'))
  return {
    traits,
    score: { value: known.score, label: traits.label },
    level: { value: known.level, label: nameOf('skill', known), rule: 'RDD-67' },
  }
}

function levelOf(character: Character, { skill, own: added }: Aptitude): Modifier | undefined {
  if (skill == null) return undefined
  const label = added?.label ?? skillLabels.get(skill) ?? refuse('unknownSkill', { skill })
  if (character.kind === 'creature') return undefined
  return { value: added ? masteryOf(character, added).level : character.skills[skill as Skill], label, rule: 'RDD-09' }
}

export function basisOf(character: Character, aptitude: Aptitude): Basis {
  const stated = character.kind === 'creature' ? creatureBasis(character, aptitude) : undefined
  if (stated) return stated
  const level = levelOf(character, aptitude)
  const id = aptitude.score ?? aptitude.own?.score ?? own(skills, aptitude.skill)?.score ?? refuse('nothingToCheck')
  const traits = traitsOf(id)
  return { traits, score: scoreWith(character, traits), level }
}

/** "Agilité / Escalade" */
export function aptitudeName(character: Character, aptitude: Aptitude): Label {
  const { score, level } = basisOf(character, aptitude)
  if (!level) return score.label
  return character.kind === 'creature' ? level.label : word('check.pair', { score: score.label, skill: level.label })
}
