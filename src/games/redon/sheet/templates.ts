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
