import type { Screens } from '../core/screens.ts'
import { refuse } from '../words.ts'

// One chunk per game, found by its folder.
const folders = import.meta.glob<{ screens: Screens }>('./*/index.tsx')

export async function loadScreens(id: string): Promise<Screens> {
  const load = folders[`./${id}/index.tsx`] ?? refuse('unknownGame', { game: id, games: '' })
  return (await load()).screens
}
