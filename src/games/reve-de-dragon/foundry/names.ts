import { best, keysOf, own } from '../../../engine/data.ts'
import { armourModels, herbLevels, remedyIds, weaponModels } from '../gear/equipment.ts'
import { ailmentList } from '../health/ailment-list.ts'
import { fr } from '../messages/fr/index.ts'
import type { Score } from '../sheet/characteristics.ts'
import { naturalAttacks, type Skill, skillIds } from '../sheet/skills.ts'
import { signs } from '../time/calendar.ts'

/** Without case, accents or punctuation: Foundry has both "Epée" and "Épée". */
export function fold(name: string): string {
  const bare = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  return bare.replace(/[^a-z\d]+/g, ' ').trim()
}

interface Names<K> {
  exactly(name: string): K | undefined
  /** The longest known name that this one opens with: "Dague de ma mère" is a dagger. */
  roughly(name: string): K | undefined
}

/** Foundry names things in French, as our French catalogue does. */
function namesOf<K extends string>(family: string, ids: readonly K[], others: Record<string, K> = {}): Names<K> {
  const known = new Map(Object.entries(others))
  for (const id of ids) known.set(fold(own<string>(fr, `${family}.${id}`) ?? id), id)
  return {
    exactly: (name) => known.get(fold(name)),
    roughly(name) {
      const words = `${fold(name)} `
      const openings = [...known].filter(([start]) => words.startsWith(`${start} `))
      return best(openings, ([start]) => start.length)?.[1]
    },
  }
}

export const weaponNames = namesOf('weapon', keysOf(weaponModels), {
  'armes d hast': 'polearm',
  'epee double dragonne': 'doubleDragonSword',
  'demi dragonne': 'halfDragonSword',
  dragonne: 'dragonSword',
})
export const armourNames = namesOf('armour', keysOf(armourModels), {
  'cuir metal': 'leatherAndMetal',
  'cotte de mailles': 'mail',
  'mailles de fer': 'mail',
  'plaques de fer': 'plate',
  'armure de plaques': 'plate',
})
export const herbNames = namesOf('herb', keysOf(herbLevels))
export const ailmentNames = namesOf('ailment', keysOf(ailmentList.entries))
export const attackNames = namesOf('skill', naturalAttacks)

const skillNames = namesOf('skill', skillIds)

/** "Musique (viole)" is Musique. */
export function withoutSpeciality(name: string): string {
  return name.replace(/\(.*/, '').trim()
}

export function skillNamed(name: string): Skill | undefined {
  return skillNames.exactly(fold(withoutSpeciality(name)).replace(/^voie de? /, ''))
}

/** An id that the same name always gives, in the singular or the plural. */
export function idOfName(name: string): string {
  const words = fold(name).replace(/s\b/g, '').replaceAll(' ', '-')
  return `f-${words}`.slice(0, 40)
}

const remedies = new Map(remedyIds.map((id) => [idOfName(own<string>(fr, `remedy.${id}`) ?? id), id]))

/** That of the game's own remedy, if it has one of this name. */
export function remedyId(name: string): string {
  return remedies.get(idOfName(name)) ?? idOfName(name)
}

/** Foundry's keys have no spaces: `poissonacrobate`. */
export function signNamed(name: string): (typeof signs)[number] | undefined {
  const key = (text: string): string => fold(text).replaceAll(' ', '')
  return signs.find((sign) => key(fr[`sign.${sign}`]) === key(name))
}

export const scoreKeys = {
  size: 'taille',
  appearance: 'apparence',
  constitution: 'constitution',
  strength: 'force',
  agility: 'agilite',
  dexterity: 'dexterite',
  sight: 'vue',
  hearing: 'ouie',
  smellTaste: 'odoratgout',
  will: 'volonte',
  intellect: 'intellect',
  empathy: 'empathie',
  dream: 'reve',
  luck: 'chance',
  perception: 'perception',
}

const checkedKeys = { ...scoreKeys, melee: 'melee', missile: 'tir', throw: 'lancer', evasion: 'derobee' }

/** By its key or by its name: `odoratgout`, "Odorat-Goût". */
export function scoreNamed(name: string): Score | undefined {
  return keysOf(checkedKeys).find((score) => checkedKeys[score] === fold(name).replaceAll(' ', ''))
}
