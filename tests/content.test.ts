import { describe, expect, it } from 'vitest'
import { languages, translator } from '../src/engine/words/translate.ts'
import { gameIds, loadGame } from '../src/games/index.ts'
import { createCampaign, liveSurroundings, memoryLedger, wordingOf } from '../src/index.ts'
import { listsOf } from '../src/table/campaign/lists.ts'
import { readCsv } from '../src/table/files/csv/read.ts'
import { writeCsv } from '../src/table/files/csv/write.ts'
import { readPack, writePack } from '../src/table/files/packs.ts'

describe.each(gameIds)('%s', async (id) => {
  const game = await loadGame(id)
  const strict = (key) => expect.fail(`No wording: ${key}`)
  const ts = await Promise.all(languages.map(async (each) => translator(each, await wordingOf(each, game), strict)))
  const filled = listsOf(game).filter(({ entries }) => Object.keys(entries).length > 0)
  const campaign = () =>
    createCampaign(
      game,
      memoryLedger(),
      liveSurroundings(() => 0),
      { name: 'Test' },
    )

  it.each(filled.map((list) => [list.kind, list]))('sends %s to CSV and back unchanged', (kind, list) => {
    const source = { game, content: {} }
    const expected = Object.entries(list.entries).map(([key, entry]) => [key, { entry: list.schema.parse(entry) }])
    for (const t of ts) {
      const { content, warnings } = readCsv(writeCsv(t, source, list), { ...source, list, ts, newId: () => 'new' })
      expect([content[kind], warnings]).toEqual([Object.fromEntries(expected), []])
    }
  })

  it('carries a pack to another campaign, whole or not at all', () => {
    const [first, second] = [campaign(), campaign()]
    const list = game.content.find(({ fixed, entries }) => !fixed && Object.keys(entries).length > 0)
    const [[key, entry]] = Object.entries(list.entries)
    first.submit('gm', { type: 'setContent', args: { kind: list.kind, entry: { ...entry, name: 'Mine' } } })
    first.submit('gm', { type: 'retireContent', args: { kind: list.kind, id: key } })
    const { content } = readPack(writePack(game, first.entities.get('content')), game)

    const spoilt = { ...content, houseCounters: { nameless: { entry: {} } } }
    expect(() => second.submit('gm', { type: 'importContent', args: { content: spoilt } })).toThrow('entryNeedsName')
    expect(second.entities.get('content')).toEqual({})
    second.submit('gm', { type: 'importContent', args: { content } })
    expect(second.entities.get('content')).toEqual(first.entities.get('content'))
  })
})
