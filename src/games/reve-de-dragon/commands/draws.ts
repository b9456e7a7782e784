// RDD-82
import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { int } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { syllableList, syllablesIn, tarotList } from '../draws/lists.ts'
import { rollWeather } from '../draws/weather.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { command } from './command.ts'

const rule = 'RDD-82'
const fullDeck = 21

const secret = z.boolean().default(true)

function drawAmong<T>(play: Play, items: readonly T[]): T {
  if (items.length === 0) refuse('nothingToDraw')
  return items[play.roll(d(items.length), { by: null, for: 'draw', rule, minor: true }) - 1] as T
}

export const drawCommands = {
  rollWeather: command({
    access: 'gm',
    secret: (args) => args.secret,
    args: z.strictObject({ secret }),
    run: rollWeather,
  }),

  drawTarot: command({
    access: 'gm',
    secret: (args) => args.secret,
    args: z.strictObject({ secret }),
    run(play) {
      const all = tarotList.offered(play)
      const theirs = all.filter(([id]) => !own(tarotList.entries, id))
      // Our cards only stand in for a deck.
      const [id, { aspect, concept }] = drawAmong(play, theirs.length >= fullDeck ? theirs : all)
      play.report({ type: 'tarotDrawn', card: tarotList.label(play, id), aspect, rule })
      if (concept) play.report({ type: 'tarotMeans', concept })
    },
  }),

  drawNames: command({
    access: 'gm',
    secret: (args) => args.secret,
    args: z.strictObject({ syllables: idSchema.optional(), count: int(1, 10), secret }),
    run(play, args) {
      const id = args.syllables ?? syllableList.offeredIds(play)[0]
      const set = syllableList.get(play, id ?? refuse('nothingToDraw')) ?? refuse('nothingToDraw')
      const syllables = syllablesIn(set)
      const list = Array.from({ length: args.count }, () => {
        const name = (drawAmong(play, syllables) + drawAmong(play, syllables)).toLowerCase()
        return { text: name.replace(/\p{L}/u, (first) => first.toUpperCase()) }
      })
      play.report({ type: 'namesDrawn', names: { list }, rule })
    },
  }),
}
