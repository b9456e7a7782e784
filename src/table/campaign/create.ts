import * as z from 'zod'
import { secureDice } from '../../dice/rolling/sources.ts'
import { asEntities, type Entities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { settingsSchema } from '../../engine/rules/settings.ts'
import { runRule } from '../../engine/runs/live.ts'
import { scripted } from '../../engine/runs/script.ts'
import { type Clock, nameSchema } from '../../engine/state.ts'
import type { Language } from '../../engine/words/translate.ts'
import type { Ledger } from '../journal/journal.ts'
import type { Surroundings } from '../journal/transaction.ts'
import type { Campaign } from '../protocol.ts'
import { Table } from '../table.ts'
import { randomId } from './ids.ts'
import { gmSeat, type Seat } from './seats.ts'

export { randomId }

export interface CampaignOptions {
  name: string
  settings?: unknown
  /** The game's own time by default. */
  time?: number | undefined
  world?: unknown
}

/** Secure dice and random ids. The clock is handed in, since the table reads none. */
export function liveSurroundings(wallClock: () => number): Surroundings {
  return { dice: secureDice, newId: randomId, wallClock }
}

/** The entities that any rule may read, for a campaign with nobody in it. */
export function bareEntities(game: Game, options: Omit<CampaignOptions, 'name'> = {}): Entities & Map<string, unknown> {
  const schema = z.object({ settings: settingsSchema(game.settings), world: game.world.schema })
  const { settings, world } = parse(schema, { settings: options.settings ?? {}, world: options.world ?? {} })
  const clock: Clock = { now: options.time ?? game.time.start, destination: null }
  return asEntities(new Map(Object.entries({ clock, settings, content: {}, world })))
}

/** Starts a campaign in an empty ledger. */
export function createCampaign(
  game: Game,
  ledger: Ledger,
  surroundings: Surroundings,
  options: CampaignOptions,
): Table {
  const campaign: Campaign = { name: parse(z.object({ name: nameSchema }), options).name, game: game.id }
  const gm: Seat = { id: gmSeat, name: '', role: 'gm', admitted: true, characters: [], realDice: false }
  const bare = bareEntities(game, options)
  const { copies } = runRule(bare, game.world.settle, scripted({}, surroundings.dice, surroundings.newId))
  const entities = new Map([...bare, ...copies, ['campaign', campaign], [`seat:${gmSeat}`, gm]])
  ledger.commit({ receipt: 'created', entities, entries: [] })
  return new Table(game, ledger, surroundings)
}

/** Starts the game's example campaign, ready to play. */
export async function createExample(
  game: Game,
  ledger: Ledger,
  surroundings: Surroundings,
  language: Language,
): Promise<Table> {
  const { name, characters } = await game.example(language)
  const table = createCampaign(game, ledger, surroundings, { name })
  const cast = characters.map((character) => ({ ...character, id: surroundings.newId() }))
  table.submit(gmSeat, { type: 'addCharacters', args: { characters: cast.map(({ id, sheet }) => ({ id, sheet })) } })
  for (const { id, notes } of cast) {
    if (notes) table.submit(gmSeat, { type: 'setNotes', args: { who: id, text: notes } })
  }
  return table
}
