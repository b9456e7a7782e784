import { recordOf } from '../../../engine/data.ts'
import { moves } from '../content/techniques.ts'
import { qualities } from './qualities.ts'

/** `scores` are the eight qualities in order; `combat` is life, attack and parry. */
export function shortSheet(scores: number[], combat: number[], gear: string[], more: object = {}): object {
  const [baseLife, attack, parry] = combat
  return {
    role: 'foe',
    race: 'human',
    baseLife,
    attack,
    parry,
    qualities: recordOf(qualities, (_quality, index) => scores[index]),
    belongings: recordOf(gear, (type) => ({ type })),
    ...more,
  }
}

function beast(heightCm: number, weightKg: number, naturalProtection: number): object {
  return { race: null, heightCm, weightKg, naturalProtection }
}

function bystander(scores: number[], purse: number, skills: object, more: object = {}): object {
  return shortSheet(scores, [18, 7, 5], ['clothing'], { role: 'neutral', purse, skills, ...more })
}

/** People and beasts of our own, for a foe or a hero needed on the spot. */
export const templates: Record<string, object> = {
  brigand: shortSheet([10, 9, 9, 11, 12, 8, 11, 10], [22, 10, 7], ['sabre', 'padded'], { purse: 3 }),
  guard: shortSheet([12, 9, 10, 10, 13, 9, 12, 11], [32, 11, 10], ['halberd', 'mail'], {
    level: 3,
    profession: 'warrior',
    helmet: true,
    purse: 6,
    training: { specialities: ['halberd'] },
  }),
  archer: shortSheet([10, 10, 9, 14, 10, 9, 10, 13], [24, 9, 7], ['shortBow', 'dagger', 'leather'], {
    level: 2,
    purse: 4,
    profession: 'archer',
  }),
  bravo: shortSheet([13, 11, 12, 14, 11, 9, 11, 11], [38, 13, 10], ['rapier', 'leather'], {
    level: 4,
    profession: 'bravo',
    purse: 30,
    training: { fencer: true, moves: ['renan', 'changeOfHand'] },
  }),
  goblin: shortSheet([8, 8, 6, 12, 9, 7, 9, 12], [12, 8, 6], ['club', 'leather'], beast(140, 40, 0)),
  wolf: shortSheet([12, 3, 5, 14, 11, 5, 12, 16], [16, 10, 4], ['fangs'], beast(80, 40, 1)),
  ogre: shortSheet([15, 5, 5, 8, 19, 6, 17, 8], [55, 10, 5], ['club'], beast(290, 320, 2)),
  cutpurse: shortSheet([8, 11, 11, 15, 9, 8, 10, 13], [18, 9, 7], ['poniard', 'clothing'], {
    level: 2,
    profession: 'thief',
    purse: 9,
    skills: { pickpocketing: 4, stealth: 5, lying: 3 },
  }),
  slaver: shortSheet([12, 10, 8, 13, 13, 9, 12, 13], [36, 13, 10], ['whip', 'sabre', 'net', 'leather'], {
    level: 4,
    purse: 18,
    skills: { tracking: 3, ropeUse: 4 },
    training: { specialities: ['whip'] },
  }),
  crossbowman: shortSheet([10, 10, 9, 14, 11, 10, 11, 12], [28, 9, 8], ['crossbow', 'dagger', 'padded'], {
    level: 3,
    profession: 'archer',
    helmet: true,
    purse: 5,
  }),
  berserker: shortSheet([17, 8, 9, 11, 16, 7, 15, 10], [52, 13, 7], ['greatsword'], {
    race: 'barbarian',
    profession: 'barbarian',
    level: 5,
    heightCm: 192,
    weightKg: 105,
    naturalProtection: 1,
    purse: 7,
  }),
  knight: shortSheet([14, 10, 12, 11, 15, 9, 13, 10], [58, 14, 12], ['sword', 'ironShield', 'plate'], {
    level: 8,
    profession: 'warrior',
    helmet: true,
    purse: 60,
    skills: { riding: 4, intimidation: 4 },
  }),
  swordmaster: shortSheet([15, 13, 13, 17, 12, 12, 11, 14], [64, 17, 14], ['rapier', 'studdedLeather'], {
    level: 12,
    profession: 'fencer',
    purse: 45,
    training: { moves: ['renan', 'scarringTouch', 'quitterface', 'bladeBreaker', 'jirganRagnar'] },
  }),
  sorcerer: shortSheet([10, 16, 13, 11, 8, 13, 9, 11], [30, 8, 8], ['staff', 'clothing'], {
    level: 6,
    profession: 'magician',
    astralEnergy: 45,
    purse: 35,
    spells: ['saltStatue', 'thunderbolt', 'sting', 'veil'],
  }),
  skeleton: shortSheet([20, 2, 1, 9, 11, 2, 10, 8], [15, 9, 7], ['sword', 'woodenShield'], beast(170, 12, 1)),
  bear: shortSheet([14, 3, 5, 10, 17, 6, 16, 13], [48, 11, 4], ['claws'], beast(230, 300, 2)),
  scorpion: shortSheet([15, 1, 1, 12, 13, 2, 12, 11], [26, 11, 6], ['fangs'], beast(70, 90, 5)),
  innkeeper: bystander([11, 10, 13, 10, 12, 11, 12, 13], 25, { haggling: 3, tasteAndSmell: 4, listening: 4 }),
  merchant: bystander([9, 13, 14, 10, 9, 12, 11, 12], 180, { haggling: 5, appraisal: 4, lying: 3 }),
  healer: bystander(
    [11, 14, 10, 13, 8, 14, 10, 12],
    6,
    { firstAid: 4, treatFever: 4, herbLore: 5 },
    { profession: 'medic', astralEnergy: 20, spells: ['balsamon', 'numbness'] },
  ),
  noble: bystander([8, 10, 13, 11, 9, 8, 9, 9], 90, { etiquette: 5, riding: 3, gambling: 2 }),
  fencer: shortSheet([14, 11, 13, 15, 12, 9, 11, 12], [52, 14, 11], ['rapier', 'poniard', 'studdedLeather'], {
    role: 'player',
    level: 7,
    experience: 2100,
    profession: 'fencer',
    purse: 40,
    skills: { etiquette: 3, gambling: 2, riding: { degree: 2 }, stealth: 2 },
    training: { sumorian: true, moves: Object.keys(moves.entries) },
  }),
  monk: shortSheet([12, 10, 9, 14, 14, 13, 13, 11], [48, 13, 11], ['clothing'], {
    role: 'player',
    level: 6,
    experience: 1500,
    profession: 'warriorMonk',
    purse: 5,
    skills: { climbing: { degree: 3, professional: true }, firstAid: 3, theology: 2 },
    training: { kunTo: true, sequences: ['albatross', 'gorilla', 'dragon', 'tiger'] },
  }),
  blank: { role: 'player', race: 'human', belongings: { clothing: 'clothing' } },
}
