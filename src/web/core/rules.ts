import { use } from 'react'
import type { Game } from '../../engine/game.ts'
import { loadGame } from '../../games/index.ts'
import { useTable } from './table.ts'

const loading = new Map<string, Promise<Game>>()
const loaded = new Map<string, Game>()

export function loadRules(id: string): Promise<Game> {
  const game = loading.get(id) ?? loadGame(id)
  loading.set(id, game)
  game.then(
    (whole) => loaded.set(id, whole),
    () => undefined,
  )
  return game
}

/** The table's whole game. A player's page has only its face at first, and suspends until the rest is there. */
export function useRules(): Game {
  const { id } = useTable().game
  return loaded.get(id) ?? use(loadRules(id))
}
