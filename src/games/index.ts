import { own } from '../engine/data.ts'
import type { Game } from '../engine/game.ts'
import { refuse } from '../engine/label.ts'

// Dynamic imports, so that a phone or a command loads one game.
const games: Record<string, () => Promise<{ game: Game }>> = {
  'reve-de-dragon': () => import('./reve-de-dragon/index.ts'),
  redon: () => import('./redon/index.ts'),
  lyonesse: () => import('./lyonesse/index.ts'),
  'terres-indecises': () => import('./terres-indecises/index.ts'),
  'sans-des': () => import('./sans-des/index.ts'),
}

export const gameIds: readonly string[] = Object.keys(games)

export async function loadGame(id: string): Promise<Game> {
  const load = own(games, id) ?? refuse('unknownGame', { game: id.slice(0, 60), games: gameIds.join(', ') })
  return (await load()).game
}
