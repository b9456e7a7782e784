import * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, int, text } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { capacity } from '../gear/belongings.ts'
import { creatureCharacteristics, highestCreatureScore } from './characteristics.ts'
import { entrySchema, level, worded } from './schemas.ts'
import { creatureSkill } from './sheet.ts'

const rated = <K extends string>(keys: readonly K[]) =>
  z.strictObject(recordOf(keys, (key) => int(0, highestCreatureScore, 10).meta({ label: `score.${key}` })))

const fighting = {
  damageBonus: level.default(0),
  naturalProtection: level.default(0),
  speed: text,
  skills: z.record(idSchema, z.strictObject(worded(creatureSkill.shape))).default({}),
}

const creatureSchema = entrySchema({
  characteristics: rated(creatureCharacteristics),
  maxLife: int(1, 1000, 10),
  maxEndurance: int(1, 1000, 20),
  ...fighting,
  loadLimit: capacity.optional(),
})

const entitySchema = entrySchema({
  nature: z.enum(['incarnate', 'disembodied']).default('incarnate').meta({ words: 'nature' }),
  characteristics: rated(['size', 'dream']),
  /** `null` takes it from Dream. */
  level: level.nullable().default(null),
  ...fighting,
})

/** Beasts of our own. */
const creatures = entriesOf(creatureSchema, {
  wolf: {
    characteristics: { size: 8, constitution: 12, strength: 11, perception: 14, will: 11, dream: 10 },
    ...{ maxLife: 10, maxEndurance: 21, damageBonus: 0, naturalProtection: 1, speed: '14/40' },
    skills: {
      bite: { kind: 'bite', score: 13, level: 2, damage: 1 },
      dodge: { kind: 'dodge', score: 12, level: 1 },
      vigilance: { kind: 'vigilance', score: 14, level: 3 },
    },
  },
  donkey: {
    characteristics: { size: 15, constitution: 14, strength: 14, perception: 12, will: 14, dream: 10 },
    ...{ maxLife: 15, maxEndurance: 29, damageBonus: 2, speed: '12/28', loadLimit: 15 },
    skills: {
      running: { kind: 'running', score: 11, level: 1 },
      vigilance: { kind: 'vigilance', score: 12, level: 2 },
    },
  },
  bear: {
    characteristics: { size: 20, constitution: 17, strength: 20, perception: 11, will: 12, dream: 10 },
    ...{ maxLife: 19, maxEndurance: 37, damageBonus: 4, naturalProtection: 3, speed: '12/30' },
    skills: {
      claws: { kind: 'claws', score: 14, level: 3, damage: 1 },
      dodge: { kind: 'dodge', score: 8, level: 0 },
      vigilance: { kind: 'vigilance', score: 11, level: 2 },
    },
  },
  hound: {
    characteristics: { size: 6, constitution: 11, strength: 10, perception: 14, will: 10, dream: 10 },
    ...{ maxLife: 9, maxEndurance: 19, damageBonus: -1, speed: '12/36' },
    skills: {
      bite: { kind: 'bite', score: 12, level: 1, damage: 1 },
      dodge: { kind: 'dodge', score: 11, level: 1 },
      vigilance: { kind: 'vigilance', score: 14, level: 4 },
    },
  },
  boar: {
    characteristics: { size: 12, constitution: 15, strength: 15, perception: 10, will: 14, dream: 10 },
    ...{ maxLife: 14, maxEndurance: 28, damageBonus: 2, naturalProtection: 2, speed: '12/32' },
    skills: {
      horns: { kind: 'horns', score: 12, level: 2, damage: 1 },
      vigilance: { kind: 'vigilance', score: 10, level: 1 },
    },
  },
  nag: {
    characteristics: { size: 21, constitution: 13, strength: 18, perception: 12, will: 9, dream: 10 },
    ...{ maxLife: 17, maxEndurance: 34, damageBonus: 4, speed: '14/44', loadLimit: 20 },
    skills: {
      running: { kind: 'running', score: 13, level: 2 },
      vigilance: { kind: 'vigilance', score: 12, level: 1 },
    },
  },
})

const entities = entriesOf(entitySchema, {
  nightmare: {
    characteristics: { size: 11, dream: 13 },
    damageBonus: 1,
    speed: '12/24',
    skills: { claws: { kind: 'claws', score: 13, level: 2, damage: 1 }, dodge: { kind: 'dodge', score: 11, level: 1 } },
  },
  whisper: {
    nature: 'disembodied',
    characteristics: { size: 0, dream: 12 },
    speed: '6',
    skills: { possession: { kind: 'possession', score: 12, level: 1 } },
  },
})

const list = { rule: 'RDD-67', secret: true, standIn: true, sheetOf: beastSheet } as const

export const creatureList = contentList<z.output<typeof creatureSchema>>({
  ...list,
  kind: 'creature',
  schema: creatureSchema,
  entries: creatures,
})
export const entityList = contentList({ ...list, kind: 'entity', schema: entitySchema, entries: entities })

/** An entry of either list, as a foe's sheet with no name. */
export function beastSheet({ name: _name, ...figures }: { name?: string | undefined }): object {
  return { kind: 'creature', role: 'foe', ...figures }
}

const tame = ['donkey', 'nag', 'hound']

export const beasts = Object.fromEntries(
  Object.entries({ ...creatures, ...entities }).map(([id, entry]) => [
    id,
    { ...beastSheet(entry), ...(tame.includes(id) && { role: 'neutral' }) },
  ]),
)
