import { seededDice } from '../../src/dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../../src/engine/entities.ts'
import { loadGame } from '../../src/games/index.ts'
import { exampleAdventure } from '../../src/server/adventures.ts'
import { beginAdventure } from '../../src/table/adventure/begin.ts'
import { referencesIn } from '../../src/table/adventure/survey.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { ownWaresFirst } from '../../src/table/campaign/wares.ts'
import { memoryLedger, withPictures } from '../../src/table/journal/journal.ts'
import { markStatBlocks } from '../../src/table/stat-blocks/mark.ts'
import { loadStatBlockReader } from '../../src/table/stat-blocks/reader.ts'
import { allBlocks, fencesIn } from '../../src/table/story/blocks.ts'
import { loadCheckReader } from '../../src/table/story/checks.ts'
import { readEncounter } from '../../src/table/story/encounter.ts'
import { coinsIn, lootKeys, readLoot } from '../../src/table/story/loot.ts'
import { blocksOf } from '../../src/table/story/markdown.ts'
import { finderOf, loadSpellings, namesOf } from '../../src/table/story/names.ts'
import { outlineOf, pagesIn } from '../../src/table/story/page.ts'
import { withWholeChecks } from '../../src/table/story/whole-checks.ts'

function found(thing, what) {
  if (thing === undefined) throw new Error(`The adventure has no ${what}`)
  return thing
}

/** A game's adventure as Example opens it, with a player in the seat of each of the party, and seeded dice. */
export async function openAdventure(gameId, language = 'fr', seed = 'evening') {
  const game = await loadGame(gameId)
  const adventure = await exampleAdventure(game, language)
  let ids = 0
  const surroundings = { dice: seededDice(seed), newId: () => `id${1000 + ++ids}`, wallClock: () => 0 }
  const table = beginAdventure(game, withPictures(memoryLedger()), surroundings, adventure)
  const all = (kind) => entitiesOfKind(table.entities, kind)
  const context = () => ({ ...contextOf(table.entities), isGm: true })
  const [spellings, checksIn, statBlocks] = await Promise.all([
    loadSpellings(game),
    loadCheckReader(game, context()),
    loadStatBlockReader(game, context()),
  ])

  /** With a script, its dice and choices are used, and then seeded dice and suggested options: nothing waits. */
  const send = (seat, type, args, script = {}) => table.submit(seat, { type, args }, { script })
  const gm = (type, args, script) => send('gm', type, args, script)
  const party = all('character').filter(({ role }) => role === 'player')
  const seats = party.map(({ id, name }) => table.requestSeat({ name, role: 'player', character: id }))
  for (const seat of seats) gm('admit', { seat })
  const names = namesOf({ game, ...context(), spellings, pages: [], characters: all('character') })

  function foesOf(line) {
    const named = names.findFoe(line.name)
    if (named?.type === 'character') return [{ id: named.id }]
    const list = listsOf(game).find(({ kind }) => kind === named?.kind)
    const printed = pages.flatMap((page) => page.sheets).map((sheet) => [sheet.name, sheet])
    const sheet = list ? list.sheetOf(list.get(context(), named.id)) : found(finderOf(printed)(line.name), line.name)
    return Array.from({ length: line.count }, (_, at) => ({ name: `${line.alias ?? line.name} ${at + 1}`, sheet }))
  }

  function lootLineOf(written, key) {
    const coins = coinsIn(written.text, game.goods.coins, spellings)
    if (coins !== undefined) return { key, coins }
    const wares = ownWaresFirst(game, context()).flatMap((ware) =>
      spellings(ware.trueLabel).map((name) => [name, ware]),
    )
    const ware = finderOf(wares)(written.name)
    return { key, count: written.count, ...(ware ? { ware: ware.key } : { name: written.name }) }
  }

  const pages = pagesIn(outlineOf(all('page'))).map((page) => {
    const blocks = withWholeChecks(markStatBlocks(blocksOf(page), statBlocks), checksIn)
    const { runs, pictures } = referencesIn(blocks)
    const checks = runs.flatMap(checksIn)
    const callouts = (type) => allBlocks(blocks).filter((block) => block.type === type)
    const [passages, encounters, loot] = [callouts('read'), fencesIn(blocks, 'encounter'), [...lootKeys(blocks)]]
    const readings = fencesIn(blocks, 'stats').map(({ text, title }) => statBlocks.read(text, language, title))
    return {
      ...{ ...page, checks, pictures, passages, encounters, loot, readings, notes: callouts('note') },
      sheets: readings.flatMap(({ character }) => character ?? []),
      /** The arguments of the first check whose words hold these. */
      check: (words) => found(checks.find(({ text }) => text.includes(words))?.args, `check of ${words}`),
      showPassage: (at = 0) => gm('show', { what: { page: page.id, line: found(passages[at], 'passage').line } }),
      showPicture: (at = 0) => gm('show', { what: { picture: found(pictures[at], 'picture') } }),
      /** Gives the fight's id. */
      startEncounter(at = 0, script = {}) {
        const foes = readEncounter(found(encounters[at], 'encounter').text).flatMap(foesOf)
        gm('startEncounter', { foes, party: party.map(({ id }) => id) }, script)
        return all('fight').at(-1).id
      },
      /** To the stash, without a target. */
      handOver(at = 0, target = undefined) {
        const [fence, keys] = found(loot[at], 'loot')
        const lines = readLoot(fence.text).map((written, index) => lootLineOf(written, keys[index]))
        return gm('handOver', { page: page.id, target, lines })
      },
    }
  })

  return {
    ...{ game, adventure, table, all, context, send, gm, party, seats, pages },
    /** The first page whose title holds these words. */
    page: (words) =>
      found(
        pages.find(({ title }) => title.includes(words)),
        `page ${words}`,
      ),
    /** The sheet, as it stands now, of the first character whose name holds these words. */
    character: (words) =>
      found(
        all('character').find(({ name }) => name.includes(words)),
        words,
      ),
  }
}
