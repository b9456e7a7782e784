import { keysOf } from '../../../engine/data.ts'
import type { Score } from './characteristics.ts'

/** RDD-09. Each skill comes with the score that we offer first; the GM may pair it with any other. */
export const families = {
  general: {
    base: -4,
    skills: {
      tinkering: 'dexterity',
      singing: 'hearing',
      running: 'agility',
      cooking: 'smellTaste',
      dancing: 'agility',
      drawing: 'dexterity',
      stealth: 'evasion',
      climbing: 'agility',
      jumping: 'agility',
      seduction: 'appearance',
      vigilance: 'sight',
    },
  },
  melee: {
    base: -6,
    skills: {
      polearm: 'melee',
      shield: 'melee',
      unarmed: 'melee',
      dagger: 'melee',
      sword1: 'melee',
      sword2: 'melee',
      dodge: 'evasion',
      flail: 'melee',
      axe1: 'melee',
      axe2: 'melee',
      spear: 'melee',
      mace1: 'melee',
      mace2: 'melee',
    },
  },
  missile: { base: -8, skills: { crossbow: 'missile', bow: 'missile', sling: 'missile' } },
  throw: { base: -8, skills: { throwingDagger: 'throw', whip: 'throw', javelin: 'throw' } },
  particular: {
    base: -8,
    skills: {
      carpentry: 'dexterity',
      acting: 'appearance',
      trade: 'intellect',
      riding: 'agility',
      masonry: 'dexterity',
      music: 'hearing',
      pickpocket: 'dexterity',
      disguise: 'appearance',
      survivalCity: 'empathy',
      survivalOutdoors: 'empathy',
      survivalDesert: 'empathy',
      survivalForest: 'empathy',
      survivalIce: 'empathy',
      survivalSwamp: 'empathy',
      survivalMountain: 'empathy',
      survivalUnderground: 'empathy',
    },
  },
  specialised: {
    base: -11,
    skills: {
      acrobatics: 'agility',
      surgery: 'dexterity',
      gaming: 'intellect',
      juggling: 'dexterity',
      leatherwork: 'dexterity',
      metalwork: 'dexterity',
      swimming: 'agility',
      sailing: 'empathy',
      jewellery: 'dexterity',
      locksmithing: 'dexterity',
    },
  },
  knowledge: {
    base: -11,
    skills: {
      alchemy: 'intellect',
      astrology: 'intellect',
      botany: 'intellect',
      writing: 'intellect',
      legends: 'intellect',
      medicine: 'intellect',
      zoology: 'intellect',
    },
  },
  draconic: { base: -11, skills: { oniros: 'dream', hypnos: 'dream', narcos: 'dream', thanatos: 'dream' } },
} as const satisfies Record<string, { base: number; skills: Record<string, Score> }>

export type Family = keyof typeof families
export type Skill = { [F in Family]: keyof (typeof families)[F]['skills'] }[Family]

export const skills = Object.fromEntries(
  keysOf(families).flatMap((family) =>
    Object.entries(families[family].skills).map(([id, score]) => [id, { family, base: families[family].base, score }]),
  ),
) as Record<Skill, { family: Family; base: number; score: Score }>

export const skillIds = keysOf(skills)

export function isSkill(id: string): id is Skill {
  return Object.hasOwn(skills, id)
}

/** Names for a creature's attacks, besides any that the GM types. */
export const naturalAttacks = ['bite', 'claws', 'horns'] as const
