import * as z from 'zod'
import { asEntities, type Entities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Content } from '../../engine/rules/content.ts'
import { settingsSchema } from '../../engine/rules/settings.ts'
import { type Clock, nameSchema } from '../../engine/state.ts'
import type { Campaign } from '../protocol.ts'
import { currentVersions } from '../upgrades/versions.ts'
import { gmSeat, type Seat } from './seats/seats.ts'

export interface CampaignOptions {
  name: string
  settings?: unknown
  /** The game's own time by default. */
  time?: number | undefined
  world?: unknown
  /** The lists of another campaign of this game, as it holds them. */
  content?: Content | undefined
}

/** The entities that any rule may read, for a campaign with nobody in it. */
export function bareEntities(game: Game, options: Omit<CampaignOptions, 'name'> = {}): Entities & Map<string, unknown> {
  const schema = z.object({ settings: settingsSchema(game.settings), world: game.world.schema })
  const { settings, world } = parse(schema, { settings: options.settings ?? {}, world: options.world ?? {} })
  const clock: Clock = { now: options.time ?? game.time.start, destination: null }
  return asEntities(new Map(Object.entries({ clock, settings, content: options.content ?? {}, world })))
}

/** The entities that no campaign can do without, as they are in a new one. */
export function newEntities(game: Game, options: CampaignOptions): Map<string, unknown> {
  const campaign: Campaign = { name: parse(z.object({ name: nameSchema }), options).name, game: game.id }
  const gm: Seat = { id: gmSeat, name: '', role: 'gm', admitted: true, characters: [], realDice: false }
  const own = { campaign, [`seat:${gmSeat}`]: gm, versions: currentVersions(game) }
  return new Map([...bareEntities(game, options), ...Object.entries(own)])
}
