import * as z from 'zod'
import type { GameBasics } from '../../../engine/game.ts'
import { type ContentList, contentList } from '../../../engine/rules/content.ts'
import type { HouseCondition } from '../../../engine/rules/house.ts'
import { nameSchema } from '../../../engine/state.ts'

const name = nameSchema.optional()
const figure = z.int().min(-1_000_000).max(1_000_000)

/** The GM's own rules, which any game can have. */
export interface HouseLists {
  counters: ContentList<{ name?: string | undefined; start: number; min: number; max: number }>
  conditions: ContentList<HouseCondition>
  tables: ContentList<{ name?: string | undefined; rows: { weight: number; text: string }[] }>
}

export function houseListsOf({ rollKinds }: GameBasics): HouseLists {
  const list = { rule: '', entries: {} }
  return {
    counters: contentList({
      ...list,
      kind: 'houseCounters',
      namedIn: ['counters'],
      schema: z
        .strictObject({ name, start: figure.default(0), min: figure.default(0), max: figure.default(10) })
        .refine(({ start, min, max }) => min <= start && start <= max, 'startOutside'),
    }),
    conditions: contentList({
      ...list,
      kind: 'houseConditions',
      namedIn: ['condition'],
      schema: z.strictObject({
        name,
        value: z.int().min(-100).max(100).default(-1),
        on: z.array(z.enum(rollKinds).meta({ words: 'rollKind' })).default([]),
        lasts: z.int().min(0).max(1e10).default(0).meta({ duration: true }),
      }),
    }),
    tables: contentList({
      ...list,
      kind: 'houseTables',
      secret: true,
      schema: z.strictObject({
        name,
        rows: z
          .array(
            z.strictObject({ text: z.string().trim().min(1).max(500), weight: z.int().min(1).max(100).default(1) }),
          )
          .min(1)
          .max(200),
      }),
    }),
  }
}
