import { beasts } from './bestiary.ts'

function person(values: number[], skills: object, weapons: string[], armour: string | null, purse: number): object {
  const [size, constitution, strength, agility, dexterity, sight, will] = values
  return {
    role: 'foe',
    characteristics: { size, constitution, strength, agility, dexterity, sight, will },
    skills,
    weapons: Object.fromEntries(weapons.map((kind) => [kind, kind])),
    armour,
    purse,
  }
}

const bystander: typeof person = (...figures) => ({ ...person(...figures), role: 'neutral' })

/** Ordinary people and beasts of our own, for a foe needed on the spot. */
export const templates: Record<string, object> = {
  brigand: person(
    [11, 11, 12, 11, 10, 10, 9],
    { sword1: 1, dagger: 1, unarmed: 1, dodge: 1, vigilance: 0 },
    ['halfDragonSword', 'dagger'],
    'softLeather',
    45,
  ),
  guard: person(
    [12, 12, 13, 11, 10, 11, 11],
    { spear: 3, shield: 2, unarmed: 1, dodge: 0, vigilance: 2 },
    ['shortSpear', 'mediumShield'],
    'thickLeather',
    120,
  ),
  archer: person(
    [10, 10, 10, 12, 13, 13, 10],
    { bow: 3, dagger: 0, unarmed: 0, dodge: 1, vigilance: 2 },
    ['bow', 'dagger'],
    'padded',
    60,
  ),
  chief: person(
    [12, 13, 13, 13, 12, 12, 13],
    { sword1: 5, shield: 3, dagger: 3, unarmed: 3, dodge: 3, vigilance: 3 },
    ['dragonSword', 'lightShield', 'dagger'],
    'thickLeather',
    900,
  ),
  brute: person(
    [15, 14, 15, 9, 8, 9, 8],
    { mace2: 2, unarmed: 3, dodge: -2, vigilance: -2 },
    ['heavyMace'],
    'padded',
    20,
  ),
  duellist: person(
    [10, 11, 12, 15, 13, 13, 12],
    { sword1: 6, dagger: 4, unarmed: 0, dodge: 5, vigilance: 2 },
    ['halfDragonSword', 'dagger'],
    'softLeather',
    350,
  ),
  cutpurse: person(
    [8, 9, 8, 14, 15, 13, 9],
    { dagger: 1, dodge: 3, pickpocket: 4, stealth: 4, running: 3, vigilance: 3 },
    ['dagger'],
    null,
    75,
  ),
  innkeeper: bystander(
    [12, 12, 12, 9, 11, 11, 12],
    { mace1: 0, unarmed: 1, cooking: 4, trade: 3, vigilance: 2 },
    ['club'],
    null,
    600,
  ),
  pedlar: bystander(
    [10, 12, 11, 11, 12, 12, 11],
    { mace2: 1, dodge: 1, trade: 5, acting: 3, legends: 1, survivalOutdoors: 2 },
    ['staff'],
    null,
    1400,
  ),
  peasant: bystander(
    [11, 13, 12, 10, 10, 10, 12],
    { mace2: -1, unarmed: 0, botany: 0, zoology: 0, survivalOutdoors: 3 },
    ['staff'],
    null,
    8,
  ),
  boatman: bystander(
    [12, 12, 13, 11, 11, 13, 10],
    { mace2: 1, unarmed: 1, sailing: 4, swimming: 3, vigilance: 1 },
    ['staff'],
    null,
    90,
  ),
  healer: bystander(
    [9, 10, 8, 10, 14, 13, 12],
    { surgery: 5, medicine: 4, botany: 5, vigilance: 1 },
    ['dagger'],
    null,
    150,
  ),
  scholar: bystander([10, 8, 8, 8, 11, 12, 11], { writing: 6, legends: 5, astrology: 4, alchemy: 2 }, [], null, 240),
  minstrel: bystander(
    [10, 10, 9, 13, 13, 11, 9],
    { dodge: 2, singing: 4, music: 4, acting: 3, juggling: 2, legends: 2 },
    ['dagger'],
    null,
    15,
  ),
  ...beasts,
  traveller: { role: 'player', purse: 5000 },
  creature: { kind: 'creature', role: 'foe', skills: { bite: { kind: 'bite', score: 10, level: 0, damage: 1 } } },
}
