import { secureDice } from '../../dice/rolling/sources.ts'
import type { Game } from '../../engine/game.ts'
import { runRule } from '../../engine/runs/live.ts'
import { scripted } from '../../engine/runs/script.ts'
import type { Language } from '../../engine/words/translate.ts'
import type { Ledger } from '../journal/journal.ts'
import type { Surroundings } from '../journal/transaction.ts'
import { Table } from '../table.ts'
import { randomId } from './ids.ts'
import { type CampaignOptions, newEntities } from './new-entities.ts'
import { gmSeat } from './seats/seats.ts'

/** Secure dice and random ids. The clock is handed in, since the table reads none. */
export function liveSurroundings(wallClock: () => number): Surroundings {
  return { dice: secureDice, newId: randomId, wallClock }
}

/** Starts a campaign in an empty ledger. */
export function createCampaign(
  game: Game,
  ledger: Ledger,
  surroundings: Surroundings,
  options: CampaignOptions,
): Table {
  const entities = newEntities(game, options)
  const { copies } = runRule(entities, game.world.settle, scripted({}, surroundings.dice, surroundings.newId))
  ledger.commit({ receipt: 'created', entities: new Map([...entities, ...copies]), entries: [] })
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
