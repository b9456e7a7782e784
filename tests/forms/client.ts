import './browser-globals.ts'
import { translator } from '../../src/engine/words/translate.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'
import { tableClient } from '../../src/web/core/table.ts'
import { loadScreens } from '../../src/web/games/index.ts'
import { messages } from '../../src/web/messages/fr.ts'

/** A game's screens in French, and the table that they are handed for a seat. */
export async function clientOf(game) {
  const screens = await loadScreens(game.id)
  const t = translator('fr', [messages, ...(await wordingOf('fr', game)), await screens.wording('fr')])
  function tableFor(table, seat) {
    const snapshot = { status: 'online', view: table.view(seat), log: table.log(seat), fresh: [], online: [] }
    return tableClient({ game: screens.game, screens, place: 'test' }, snapshot)
  }
  return { t, tableFor }
}
