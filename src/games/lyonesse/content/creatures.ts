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
