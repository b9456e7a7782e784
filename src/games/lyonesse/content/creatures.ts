import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, name } from '../../../engine/rules/schemas.ts'
import { dieSchema } from '../sheet/ladder.ts'

const schema = z.strictObject({
  name,
  aptitudes: z.record(among('aptitude'), dieSchema).default({}).meta({ among: 'aptitude' }),
  resources: z.record(among('resource'), z.int().min(0).max(5)).default({}).meta({ among: 'resource' }),
  weapon: among('weapon').optional(),
  armour: among('armour').optional(),
})
type Creature = z.output<typeof schema>

/** No source describes any: these are ours. */
export const creatures = contentList<Creature>({
  kind: 'creature',
  rule: 'LYO-02',
  standIn: true,
  secret: true,
  schema,
  sheetOf: creatureSheet,
  entries: {
    wolf: {
      aptitudes: { strength: 'd4', resistance: 'd6', movement: 'd10', perception: 'd10', combat: 'd6', stealth: 'd8' },
      resources: {},
      weapon: 'fangs',
    },
    ogre: {
      aptitudes: { strength: 'd10', resistance: 'd10', movement: 'd4', combat: 'd4', axeHammerMace: 'd8' },
      resources: { body: 3 },
      weapon: 'mace',
      armour: 'leather',
    },
    imp: {
      aptitudes: { dexterity: 'd10', resistance: 'd4', movement: 'd10', combat: 'd4', stealth: 'd20', feint: 'd8' },
      resources: { wits: 5 },
      weapon: 'dagger',
    },
    mastiff: {
      aptitudes: { strength: 'd6', resistance: 'd6', movement: 'd8', perception: 'd10', combat: 'd6' },
      resources: {},
      weapon: 'fangs',
    },
    boar: {
      aptitudes: { strength: 'd8', resistance: 'd10', movement: 'd8', perception: 'd6', combat: 'd6' },
      resources: { body: 2 },
      weapon: 'tusks',
      armour: 'leather',
    },
    bear: {
      aptitudes: { strength: 'd10', resistance: 'd10', movement: 'd6', perception: 'd6', combat: 'd8' },
      resources: { body: 3 },
      weapon: 'paws',
      armour: 'leather',
    },
    troll: {
      aptitudes: { strength: 'd10', resistance: 'd10', movement: 'd4-1', eloquence: 'd4', combat: 'd4', staff: 'd12' },
      resources: { body: 4 },
      weapon: 'staff',
      armour: 'iron',
    },
    washerwoman: {
      aptitudes: {
        strength: 'd10',
        resistance: 'd6',
        movement: 'd4',
        perception: 'd8',
        eloquence: 'd8',
        combat: 'd4',
        flail: 'd8',
      },
      resources: { heart: 3 },
      weapon: 'flail',
    },
    drowned: {
      aptitudes: { strength: 'd8', resistance: 'd8', movement: 'd4-1', combat: 'd4', pike: 'd6' },
      resources: {},
      weapon: 'pike',
    },
    fairyKnight: {
      aptitudes: {
        strength: 'd4',
        dexterity: 'd10',
        resistance: 'd6',
        movement: 'd10',
        perception: 'd8',
        eloquence: 'd10',
        combat: 'd4',
        sword: 'd12',
        feint: 'd10',
      },
      resources: { wits: 5, body: 2 },
      weapon: 'sword',
      armour: 'leather',
    },
    wyvern: {
      aptitudes: { strength: 'd10', resistance: 'd10', movement: 'd8', perception: 'd8', combat: 'd20' },
      resources: { body: 5 },
      weapon: 'paws',
      armour: 'steel',
    },
  },
})

/** As the sheet's schema takes it. */
export function creatureSheet({ aptitudes, resources, weapon, armour }: Creature): object {
  return {
    role: 'foe',
    ageless: true,
    aptitudes: { trade: 'none', ...aptitudes },
    resources,
    equipment: { main: weapon ?? null, armour: armour ?? null },
  }
}
