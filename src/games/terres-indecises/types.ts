import type { Entities as EngineEntities } from '../../engine/entities.ts'
import type { Context as EngineContext, Play as EnginePlay } from '../../engine/play.ts'
import type { Event } from './events.ts'
import type { Fight } from './fight/state.ts'
import type { Settings } from './settings.ts'
import type { Character } from './sheet/sheet.ts'

export interface TerresIndecises {
  character: Character
  fight: Fight
  world: object
  settings: Settings
  event: Event
}

export type Play = EnginePlay<TerresIndecises>
export type Context = EngineContext<TerresIndecises>
export type Entities = EngineEntities<TerresIndecises>
