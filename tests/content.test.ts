import { describe, expect, it } from 'vitest'
import { gameIds, loadGame } from '../src/games/index.ts'
import { createCampaign, liveSurroundings, memoryLedger } from '../src/index.ts'
import { readPack, writePack } from '../src/table/files/packs.ts'

describe.each(gameIds)('%s', async (id) => {
  const game = await loadGame(id)
  const campaign = () =>
    createCampaign(
      game,
      memoryLedger(),
      liveSurroundings(() => 0),
      { name: 'Test' },
    )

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
