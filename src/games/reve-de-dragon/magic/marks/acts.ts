// RDD-73: how a mark says what it does. Each kind of effect is a field, so that a generated form shows only its own.
import * as z from 'zod'
import { flag, int, labelled } from '../../../../engine/rules/schemas.ts'
import { cells, isCell, terrains } from '../dreamlands/map.ts'

export const typedCell = z
  .string()
  .trim()
  .toUpperCase()
  .pipe(z.string().refine(isCell, 'cell'))
  .meta({ examples: ['F5', 'A1'] })
export const terrainList = z.array(z.enum(terrains)).max(terrains.length)

const group = <T extends Record<string, z.ZodType>>(shape: T) => z.strictObject(labelled('acts', shape))
const oneOf = <const T extends readonly string[]>(values: T) => z.enum(values).meta({ words: 'acts.as' })
const difficulty = z.int().min(-30).max(0).optional()

/** With no terrain and no cell, it is the whole map. */
const zoneFields = {
  terrains: terrainList.default([]).meta({ words: 'terrain', label: 'field.terrains' }),
  cells: z.array(typedCell).max(cells.length).default([]),
}
const zone = group(zoneFields)
export type Zone = z.output<typeof zone>

const effects = {
  /** With `onceMastered`, the usual checks hold until one has been passed there. */
  water: group({ checks: int(0, 2, 1), onceMastered: flag }).optional(),
  void: oneOf(['keepsReserves', 'losesReserves']).optional(),
  quest: group({
    difficulty,
    /** Where a terrain is drawn, for any but the first of them. */
    otherDifficulty: difficulty,
    bars: oneOf(['nothing', 'casting', 'reserves']).default('nothing'),
  }).optional(),
  jump: z.boolean().optional(),
  reserve: oneOf(['one', 'many']).optional(),
  encounter: group({ is: oneOf(['gift', 'bad']), count: int(0, 100, 1), draconicCount: flag }).optional(),
  cost: group({ on: oneOf(['ascent', 'haste', 'fatigue', 'toll']), amount: int(-10, 10, 1) }).optional(),
  dream: group({ on: oneOf(['threshold', 'rolls']), amount: int(1, 10, 2) }).optional(),
  noXp: z.boolean().optional(),
}

export const actsSchema = group({
  ...effects,
  /** The cells that it acts on. Those of a jump are where it leads. */
  where: group({
    ...zoneFields,
    pick: oneOf(['all', 'chosen', 'randomCell', 'randomTerrain', 'nearestReserve']).default('all'),
  }).optional(),
  from: zone.optional(),
}).refine((acts) => Object.entries(acts).filter(([key, value]) => value && key in effects).length <= 1, 'oneEffect')
export type Acts = z.output<typeof actsSchema>
