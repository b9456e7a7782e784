import { own } from '../engine/data.ts'
import type { Game } from '../engine/game.ts'
import { refuse } from '../engine/words/shared.ts'

// Dynamic imports, so that a phone or a command loads one game.
const games: Record<string, { title: string; load(): Promise<{ game: Game }> }> = {
  'reve-de-dragon': { title: 'Rêve de Dragon', load: () => import('./reve-de-dragon/index.ts') },
  redon: { title: 'R.E.D.O.N.', load: () => import('./redon/index.ts') },
  lyonesse: { title: 'Lyonesse', load: () => import('./lyonesse/index.ts') },
  'terres-indecises': { title: 'Les Terres Indécises', load: () => import('./terres-indecises/index.ts') },
  'sans-des': { title: 'Sans dés', load: () => import('./sans-des/index.ts') },
}

export const gameIds: readonly string[] = Object.keys(games)

/** The same in every language. A game that this release lacks goes by its id. */
export function gameTitle(id: string): string {
  return own(games, id)?.title ?? id
}

export async function loadGame(id: string): Promise<Game> {
  const { load } = own(games, id) ?? refuse('unknownGame', { game: id.slice(0, 60), games: gameIds.join(', ') })
  return (await load()).game
}
