import type { Context as EngineContext, Play as EnginePlay } from '../../engine/play.ts'
import type { Event } from './events.ts'
import type { Fight } from './fight/state.ts'
import type { Settings } from './settings.ts'
import type { Character } from './sheet/sheet.ts'

export interface SansDes {
  character: Character
  fight: Fight
  world: Record<string, never>
  settings: Settings
  event: Event
}

export type Play = EnginePlay<SansDes>
export type Context = EngineContext<SansDes>
