import { contextOf } from '../../src/engine/entities.ts'
import { loadGame } from '../../src/games/index.ts'
import { bareEntities } from '../../src/table/campaign/new-entities.ts'
import { loadStatBlockReader } from '../../src/table/stat-blocks/reader.ts'

/** A game's reader, in a campaign that has added these entries, by kind and id. */
export async function readerOf(id, added = {}) {
  const game = await loadGame(id)
  const content = Object.fromEntries(
    Object.entries(added).map(([kind, entries]) => {
      const { schema } = game.content.find((list) => list.kind === kind)
      const listings = Object.entries(entries).map(([id, entry]) => [id, { entry: schema.parse(entry) }])
      return [kind, Object.fromEntries(listings)]
    }),
  )
  const context = { ...contextOf(bareEntities(game)), content, isGm: true }
  const reader = await loadStatBlockReader(game, context)
  /** With the warnings in English, as plain text. */
  function read(text) {
    const { character, warnings } = reader.read(text, 'en')
    return { character, warnings: warnings.map(({ message }) => message) }
  }
  return { game, context, reader, read }
}
