import { use } from 'react'
import type { Game } from '../../engine/game.ts'
import { loadGame } from '../../games/index.ts'
import { useTable } from './table.ts'

const loading = new Map<string, Promise<Game>>()

export function loadRules(id: string): Promise<Game> {
  const game = loading.get(id) ?? loadGame(id)
  loading.set(id, game)
  // React reads these two fields, and does not suspend on a promise that has them.
  game.then(
    (value) => Object.assign(game, { status: 'fulfilled', value }),
    () => undefined,
  )
  return game
}

/** The table's whole game. A player's page has only its basics at first, and suspends until the rest is there. */
export function useRules(): Game {
  return use(loadRules(useTable().game.id))
}
