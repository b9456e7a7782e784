import * as z from 'zod'
import type { Entities as EngineEntities } from '../../engine/entities.ts'
import type { Context as EngineContext, Play as EnginePlay } from '../../engine/play.ts'
import type { Event } from './events.ts'
import type { Fight } from './fight/state.ts'
import type { Settings } from './settings.ts'
import type { Character } from './sheet/sheet.ts'

export const worldSchema = z.strictObject({
  /** LYO-07: outside a tense moment, points may be added once the die is seen. */
  tense: z.boolean().default(true),
})
export type World = z.output<typeof worldSchema>

export interface Lyonesse {
  character: Character
  fight: Fight
  world: World
  settings: Settings
  event: Event
}

export type Play = EnginePlay<Lyonesse>
export type Context = EngineContext<Lyonesse>
export type Entities = EngineEntities<Lyonesse>
