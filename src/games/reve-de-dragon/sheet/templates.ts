import { beasts } from './bestiary.ts'

function person(values: number[], skills: object, weapons: string[], armour: string, purse: number): object {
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
  ...beasts,
  traveller: { role: 'player', purse: 5000 },
  creature: { kind: 'creature', role: 'foe', skills: { bite: { kind: 'bite', score: 10, level: 0, damage: 1 } } },
}
