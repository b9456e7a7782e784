import * as z from 'zod'
import type { Entities as EngineEntities } from '../../engine/entities.ts'
import type { Context as EngineContext, Play as EnginePlay } from '../../engine/play.ts'
import { flag, stretch } from '../../engine/rules/schemas.ts'
import type { Event } from './events.ts'
import type { Fight } from './fight/state.ts'
import type { Settings } from './settings.ts'
import type { Character } from './sheet/sheet.ts'

export const weatherFields = {
  /** In °C. */
  temperature: z.int().min(-90).max(90),
  sun: z.boolean(),
  /** In km/h. */
  wind: z.int().min(0).max(500),
}

export const worldSchema = z.strictObject({
  temperature: weatherFields.temperature.default(15),
  sun: weatherFields.sun.default(true),
  wind: weatherFields.wind.default(0),
  night: flag,
  stretch,
})
export type World = z.output<typeof worldSchema>

export interface Redon {
  character: Character
  fight: Fight
  world: World
  settings: Settings
  event: Event
}

export type Play = EnginePlay<Redon>
export type Context = EngineContext<Redon>
export type Entities = EngineEntities<Redon>
