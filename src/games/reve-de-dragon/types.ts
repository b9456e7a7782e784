import * as z from 'zod'
import type { Entities as EngineEntities } from '../../engine/entities.ts'
import type { Play as EnginePlay } from '../../engine/play.ts'
import { stretch } from '../../engine/rules/schemas.ts'
import { idSchema } from '../../engine/state.ts'
import type { Event } from './events.ts'
import type { Fight } from './fight/state.ts'
import { terrainList } from './magic/marks/acts.ts'
import { cellSchema } from './magic/state.ts'
import type { Settings } from './settings.ts'
import type { Character } from './sheet/sheet.ts'

export const worldSchema = z.strictObject({
  /** The day whose end has yet to be played. */
  day: z.int().min(0).default(0),
  /** The astral number of today, and of any later day that an astrologer has looked into. */
  stars: z.record(z.string().regex(/^\d+$/), z.int().min(1).max(12)).default({}),
  /** RDD-59: the cell of each lost half-dream, which its player must not know. */
  lost: z.record(idSchema, cellSchema).default({}),
  /** RDD-70: by the id of each sign, the terrains that its holder has yet to find. */
  signs: z.record(idSchema, terrainList).default({}),
  stretch,
})
export type World = z.output<typeof worldSchema>

export interface ReveDeDragon {
  character: Character
  fight: Fight
  world: World
  settings: Settings
  event: Event
}

export type Play = EnginePlay<ReveDeDragon>
export type Entities = EngineEntities<ReveDeDragon>
