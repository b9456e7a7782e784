// What a seat's page works out from what it was sent, with the functions that the web app calls.
import { contextOf, entitiesOfKind } from '../../src/engine/entities.ts'
import { translator } from '../../src/engine/words/translate.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { writeCharacterFile } from '../../src/table/files/character-file.ts'
import { writeCsv } from '../../src/table/files/csv/write.ts'
import { writePack } from '../../src/table/files/packs.ts'
import { recapFormats } from '../../src/table/narration/markup.ts'
import { postText, sheetText } from '../../src/table/narration/post.ts'
import { recap } from '../../src/table/narration/recap.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'
import { playing, sharesOf } from '../../src/web/core/odds.ts'

export async function screensOf(game) {
  const [t, paper] = [translator('fr', await wordingOf('fr', game)), await game.paper()]
  const entitiesOf = (view) => new Map(Object.entries(view))

  /** Slow to write, and made from the content alone, which seldom changes. */
  const spreadsheets = new Map()
  function spreadsheetsOf(content) {
    const key = JSON.stringify(content)
    if (!spreadsheets.has(key)) {
      const files = listsOf(game).flatMap((list) => (list.secret ? writeCsv(t, { game, content }, list) : []))
      spreadsheets.set(key, files)
    }
    return spreadsheets.get(key)
  }

  /** Every file and every text to paste that the page can make. */
  function exports(view, entries) {
    const entities = entitiesOf(view)
    const context = contextOf(entities)
    const questions = entitiesOfKind(entities, 'pending').map((story) => ({
      story,
      prompts: story.prompts.map((prompt) => ({ name: '', prompt })),
    }))
    return {
      recaps: recapFormats.map((format) => recap(game, t, entries, { format, arithmetic: true })),
      post: postText(
        game,
        t,
        { revised: [], entries, situation: [], questions, turns: [] },
        { format: 'text', arithmetic: true },
      ),
      characters: entitiesOfKind(entities, 'character').map((character) => [
        writeCharacterFile(game, character),
        sheetText(t, character.name, paper.sheet(character, context), 'text'),
      ]),
      pack: writePack(game, view.content),
      lists: spreadsheetsOf(context.content),
    }
  }

  const outcomes = [...Object.keys(game.grades), ...Object.keys(game.events)]

  function settle({ type, grade }) {
    if (type === 'rolled') return grade
    return game.events[type]?.as === 'verdict' ? type : undefined
  }

  /** The chances of a command's first grade or verdict. None, where the page could show none. */
  function odds(view, call) {
    if (!Object.hasOwn(game.commands, call.type)) return []
    const query = { rule: playing(game.commands, call, 'none'), settle }
    try {
      return sharesOf(entitiesOf(view), query, outcomes, (label) => ({ label }))?.filter(({ chance }) => chance) ?? []
    } catch (thrown) {
      // No page asks for the odds of a rule that reads a world kept from it.
      if (thrown instanceof TypeError && !view.world) return []
      throw thrown
    }
  }

  return { exports, odds }
}
