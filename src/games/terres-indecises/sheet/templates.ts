import { creatures, oneOfEach, rated, sheetOfCreature } from '../content/creatures.ts'

const twoPotions = { healing: { potion: 'healing', count: 2 } }

/** Two ready heroes, within the creation budgets. */
export const heroes = {
  duellist: {
    role: 'player',
    race: 'lutin',
    aptitudes: ['quick', 'agile', 'virtuoso'],
    characteristics: rated(0, 1, 2, 3, 1),
    skills: { dodge: 3, melee: 3, shooting: 3, care: 1 },
    weapons: { rapier: 'rapier', pistol: { kind: 'pistol', capacity: 2 } },
    belongings: twoPotions,
    purse: 12,
  },
  bruiser: {
    role: 'player',
    race: 'dwarf',
    aptitudes: ['toughAsNails'],
    characteristics: rated(3, 2, 0, 1, 1),
    skills: { dodge: 2, melee: 3, shooting: 3, care: 2 },
    weapons: oneOfEach(['tromblache', 'cosh']),
    armour: { head: 'plate', shoulders: 'mail', torso: 'mail' },
    belongings: twoPotions,
    purse: 30,
  },
}

function bystander(purse: number, characteristics: object, skills: object): object {
  return { role: 'neutral', purse, characteristics, skills }
}

export const templates: Record<string, object> = {
  ...Object.fromEntries(Object.entries(creatures.entries).map(([id, creature]) => [id, sheetOfCreature(creature)])),
  innkeeper: bystander(18, rated(2, 2, 0, 1, 1), { revelry: 3, intimidation: 1 }),
  hawker: bystander(11, rated(0, 1, 2, 1, 2), { patter: 3, pilfering: 1 }),
  clerk: bystander(6, rated(0, 1, 0, 1, 3), { lore: 3, search: 1 }),
  ferryman: bystander(8, rated(1, 2, 1, 2, 1), { piloting: 3, tinkering: 2 }),
  ...heroes,
}
