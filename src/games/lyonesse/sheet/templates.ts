import { creatureSheet, creatures } from '../content/creatures.ts'
import type { Die } from './ladder.ts'

function everything(die: Die): Record<string, Die> {
  const ids = ['strength', 'dexterity', 'resistance', 'movement', 'perception', 'stealth', 'eloquence', 'trade']
  return { ...Object.fromEntries(ids.map((id) => [id, die])), combat: 'd4' }
}

function bystander(purse: number, best: Record<string, Die>): object {
  return { role: 'neutral', purse, aptitudes: { ...everything('d4'), trade: 'd8', ...best } }
}

/** All ours. The two heroes are legal characters of 106 points. */
export const templates = {
  commoner: { role: 'foe', purse: 2, background: 'low', aptitudes: everything('d4'), equipment: { main: 'sword' } },
  brigand: {
    purse: 6,
    role: 'foe',
    background: 'low',
    aptitudes: { ...everything('d4'), resistance: 'd6', stealth: 'd6', axeHammerMace: 'd6' },
    equipment: { main: 'axe' },
  },
  guard: {
    purse: 8,
    role: 'foe',
    aptitudes: { ...everything('d6'), sword: 'd6' },
    equipment: { main: 'sword', armour: 'leather' },
  },
  archer: {
    purse: 6,
    role: 'foe',
    aptitudes: { ...everything('d4'), dexterity: 'd6', perception: 'd6', bow: 'd8' },
    equipment: { main: 'dagger', armour: 'leather', missiles: ['arrow'] },
  },
  knight: {
    purse: 60,
    role: 'foe',
    background: 'high',
    aptitudes: { ...everything('d6'), strength: 'd8', resistance: 'd8', sword: 'd12', shield: 'd8' },
    equipment: { main: 'sword', off: 'shield', armour: 'steel' },
  },
  sergeant: {
    purse: 15,
    role: 'foe',
    aptitudes: { ...everything('d6'), resistance: 'd8', halberd: 'd10' },
    resources: { body: 2 },
    equipment: { main: 'halberd', armour: 'iron' },
  },
  cutpurse: {
    purse: 11,
    role: 'foe',
    background: 'low',
    aptitudes: { ...everything('d4'), dexterity: 'd8', movement: 'd8', stealth: 'd10', sleight: 'd10', dagger: 'd6' },
    resources: { wits: 2 },
    equipment: { main: 'dagger' },
  },
  swordsman: {
    purse: 20,
    role: 'foe',
    aptitudes: { ...everything('d6'), dexterity: 'd10', sword: 'd12', dagger: 'd8', feint: 'd8' },
    resources: { body: 2, wits: 4 },
    equipment: { main: 'sword', off: 'dagger', armour: 'leather' },
  },
  hedgeWitch: {
    purse: 5,
    role: 'foe',
    trade: { kind: 'magician' },
    aptitudes: { ...everything('d4'), perception: 'd8', trade: 'd8', care: 'd8', fairyLore: 'd10' },
    resources: { wits: 3 },
    equipment: { main: 'staff' },
    magic: { level: 4, spells: { hornet: { memorised: true }, mist: { memorised: true }, leadenEyelids: {} } },
  },
  innkeeper: bystander(14, { strength: 'd6', perception: 'd8' }),
  pedlar: bystander(9, { movement: 'd6', eloquence: 'd10', sleight: 'd6' }),
  monk: bystander(0, { lore: 'd10', care: 'd8' }),
  lady: { ...bystander(80, { eloquence: 'd8', etiquette: 'd12', riding: 'd8' }), background: 'high' },
  ...Object.fromEntries(Object.entries(creatures.entries).map(([id, creature]) => [id, creatureSheet(creature)])),
  sailor: {
    purse: 15,
    nationality: 'troicinet',
    trade: { kind: 'sailor' },
    aptitudes: {
      ...{ strength: 'd6', dexterity: 'd8', resistance: 'd8', movement: 'd6', perception: 'd4' },
      ...{ combat: 'd4', sword: 'd10', shield: 'd6', eloquence: 'd4' },
      ...{ trade: 'd6', bow: 'd6', care: 'd4', feint: 'd4' },
    },
    resources: { body: 3, wits: 2, heart: 1 },
    equipment: { main: 'sword', off: 'shield', armour: 'leather', missiles: ['arrow'] },
  },
  apprentice: {
    purse: 8,
    nationality: 'dahaut',
    trade: { kind: 'magician' },
    age: 19,
    aptitudes: {
      ...{ strength: 'd4', dexterity: 'd8', resistance: 'd6', movement: 'd8', perception: 'd10' },
      ...{ combat: 'd4', staff: 'd6', stealth: 'd8', eloquence: 'd8' },
      ...{ trade: 'd8', sling: 'd6', care: 'd6' },
    },
    resources: { body: 1, wits: 4, heart: 2 },
    equipment: { main: 'staff', missiles: ['sling'] },
    magic: { spells: { glowworm: { memorised: true }, latch: { memorised: true }, borrowedVoice: {} } },
  },
}
