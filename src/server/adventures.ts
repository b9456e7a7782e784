import { readdir, readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { GameBasics } from '../engine/game.ts'
import type { Language } from '../engine/words/translate.ts'
import { type Adventure, readAdventure } from '../table/adventure/reading/read.ts'

// The same folder from src/ and from dist/.
const examples = fileURLToPath(new URL('../../examples', import.meta.url))

/** The adventure that comes with a game. */
export async function exampleAdventure(game: GameBasics, language: Language): Promise<Adventure> {
  const folder = join(examples, game.id, 'adventure', language)
  const found = await readdir(folder, { recursive: true, withFileTypes: true })
  const paths = found.filter((each) => each.isFile()).map(({ parentPath, name }) => join(parentPath, name))
  const files = paths.map(async (path) => {
    const bytes = await readFile(path)
    return { path: relative(folder, path), size: bytes.length, bytes: async () => bytes }
  })
  return (await readAdventure(game, await Promise.all(files))).adventure
}
