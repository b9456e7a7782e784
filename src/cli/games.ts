import type { Game } from '../engine/game.ts'
import { loadGame } from '../games/index.ts'
import type { Terminal } from './terminal.ts'

/** Loads a game, and adds its words to the terminal's. */
export async function wordedGame(id: string, terminal: Terminal): Promise<Game> {
  const game = await loadGame(id)
  terminal.catalogues.push(await game.wording(terminal.language))
  return game
}
