import { describe, expect, it } from 'vitest'
import { testKit } from '../../src/games/testing.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { entryOfThing } from '../../src/table/campaign/lists/mentions.ts'
import { gmWares, waresOf } from '../../src/table/campaign/wares.ts'
import { readCsv } from '../../src/table/files/csv/read.ts'
import { writeCsv } from '../../src/table/files/csv/write.ts'
import { readPack, writePack } from '../../src/table/files/packs.ts'
import { patched } from '../../src/table/patch.ts'
import { SeatUpdates } from '../../src/table/views/updates.ts'
import { games } from './games.ts'

const id = 'x7'
const texts = { description: 'Tachée de brun.', secret: 'Le sang du roi.', trueName: 'Fléau des rois' }

describe.each(games)('%s', async (_id, { game }) => {
  const { testTable, fr } = await testKit(game)
  const lists = listsOf(game)

  /** A player who holds Ann, with all that their socket is sent. */
  function campaign() {
    const t = testTable({ ann: {}, bob: {}, wolf: { role: 'foe', hidden: true } }, { seed: 'backstage' })
    const player = t.seat('ann')
    const [told, sent] = [t.table.view(player), []]
    let page = { ...told }
    function send(type, args, seat = 'gm') {
      const before = t.table.entities
      const outcome = t.table.submit(seat, { type, args })
      for (const { events } of outcome.added)
        for (const event of events) fr({ key: `event.${event.type}`, params: { who: '', ...event } })
      const update = new SeatUpdates(t.table, before, outcome).updateFor(t.table.seat(player), told)
      if (update) sent.push(update)
      if (update) page = patched(page, update.patches)
      expect(page, 'the updates must add up to the view').toEqual(t.table.view(player))
    }
    function refusal(type, args) {
      try {
        send(type, args, player)
      } catch (thrown) {
        return thrown.reason ?? expect.fail(thrown)
      }
    }
    const all = () => JSON.stringify([sent, t.table.log(player)])
    return { table: t.table, context: t.context, send, refusal, sent, all, page: () => page }
  }

  const plain = lists.some(({ kind }) => kind === 'thing') ? 'thing' : 'item'
  describe.each([plain, 'weapon', 'armour'])('an entry among the %ss', (kind) => {
    const list = lists.find((each) => each.kind === kind)
    const model = waresOf(game, campaign().context()).find(({ key }) => key.startsWith(`${kind}:`))
    const entry = { ...(kind !== plain && list.entries[model.key.split(':')[1]]), name: 'Vieillerie' }

    function prepared() {
      const t = campaign()
      t.send('setContent', { kind, id, entry, ...texts, offered: false })
      const ware = gmWares(game, t.context()).find(({ key }) => key.startsWith(`${kind}:${id}`))
      return { ...t, ware, listing: () => t.context().content[kind][id] }
    }

    it('is made, corrected, imported, retired and given to a hidden foe without a byte to the players', () => {
      const { send, sent, ware, listing } = prepared()
      send('setContent', { kind, id, entry: { ...entry, name: 'Antiquaille' } })
      send('importContent', { content: { [kind]: { [id]: { entry }, x8: { entry } } }, offered: false })
      send('retireContent', { kind, id })
      send('restoreContent', { kind, id })
      send('buy', { who: 'wolf', ware: ware.key, price: 0 })
      send('undo')
      expect(sent).toEqual([])
      expect(listing()).toMatchObject({ ...texts, backstage: true })
    })

    it('is refused to a player exactly as if it did not exist', () => {
      const { refusal, ware } = prepared()
      const call = ['buy', { who: 'ann', ware: ware.key, price: 0 }]
      expect(refusal(...call)).toEqual(campaign().refusal(...call))
      expect(refusal(...call).key).toBe('refusal.unknownEntry')
    })

    it('comes with the sheet that uses it, as what it seems, and is not for sale', () => {
      const { send, refusal, all, page, ware } = prepared()
      expect([fr(ware.trueLabel), fr(ware.label)]).toEqual([texts.trueName, expect.stringContaining('Vieillerie')])
      send('buy', { who: 'wolf', ware: ware.key, price: 0 })
      send('buy', { who: 'ann', ware: ware.key, price: 0 })
      const [{ thing }] = game.goods.carried(page()['character:ann'], page())
      expect(entryOfThing(lists, page(), thing)).toMatchObject({ list: { kind }, id })
      expect(page().content[kind][id].description).toBe(texts.description)
      expect(all()).not.toMatch(/Fléau|sang du roi/)
      expect(refusal('buy', { who: 'ann', ware: ware.key, price: 0 }).key).toBe('refusal.unknownEntry')
      send('undo')
      expect(page().content).toEqual({})
    })

    it('is for sale once offered, and still keeps its secret', () => {
      const { send, refusal, all, ware } = prepared()
      send('offerContent', { kind })
      send('setContent', { kind, id, entry, secret: 'Le sang du roi, encore frais.' })
      expect(refusal('buy', { who: 'ann', ware: ware.key, price: 0 })).toBeUndefined()
      expect(all()).not.toMatch(/Fléau|sang du roi|contentEdited/)
    })

    it('is revealed on every sheet and in the stash, until that is undone', () => {
      const { send, page, ware, context } = prepared()
      for (const who of ['ann', 'bob']) send('buy', { who, ware: ware.key, price: 0 })
      send('setAside', { who: 'bob' })
      send('addToStash', { ware: ware.key })
      const before = page()
      send('revealEntry', { kind, id })
      const carried = [page()['character:ann'], page()['away:bob'].character].flatMap((each) =>
        game.goods.carried(each, page()),
      )
      const names = [...carried, ...Object.values(page().stash.goods)].map(({ label }) => fr(label))
      expect(names).toEqual(Array(3).fill(expect.stringContaining(texts.trueName)))
      expect(page().content[kind][id].description).toBe(`${texts.description}\n\n${texts.secret}`)
      send('undo')
      expect(page()).toEqual(before)
      expect(context().content[kind][id]).toMatchObject(texts)
    })

    it.each([
      ['setContent', { kind, id, entry }],
      ['importContent', { content: { [kind]: { [id]: { entry } } } }],
    ])('is offered by %s, unless it is told otherwise', (type, args) => {
      const { send, page, context } = campaign()
      send(type, args)
      expect(page().content[kind][id].entry.name).toBe('Vieillerie')
      expect(waresOf(game, context()).map(({ key }) => key)).toContainEqual(expect.stringContaining(`${kind}:${id}`))
    })

    it('keeps its texts through a spreadsheet and a pack', () => {
      const { send, context, listing } = prepared()
      const csv = writeCsv(fr, { game, content: context().content }, list).replace('Vieillerie', 'Antiquaille')
      const { content } = readCsv(csv, { game, content: context().content, list, ts: [fr], newId: () => 'new' })
      send('importContent', { content })
      expect(listing()).toMatchObject({ ...texts, entry: { name: 'Antiquaille' }, backstage: true })
      const { description, secret } = texts
      expect(content[kind][id]).toMatchObject({ description, secret })
      const other = campaign()
      other.send('importContent', { content: readPack(writePack(game, context().content), game).content })
      expect(other.context().content).toEqual(context().content)
    })
  })

  it('sends a change to one of the game’s own entries, but not the GM’s secret about it', () => {
    const { send, page, all } = campaign()
    const [own, entry] = Object.entries(lists.find(({ kind }) => kind === 'weapon').entries)[1]
    send('setContent', { kind: 'weapon', id: own, entry: { ...entry, name: 'Rapière' }, secret: texts.secret })
    expect(page().content.weapon[own].entry.name).toBe('Rapière')
    expect(all()).toContain('contentEdited')
    expect(all()).not.toContain(texts.secret)
  })
})

describe('in Lyonesse, where a player may write any id on their sheet', async () => {
  const { game } = new Map(games).get('lyonesse')
  const { testTable } = await testKit(game)
  const { sword } = game.content.find(({ kind }) => kind === 'weapon').entries

  it('a guessed id brings nothing along', () => {
    const t = testTable({ ann: {} })
    t.send('setContent', { kind: 'weapon', id, entry: { ...sword, name: 'Fléau' }, offered: false })
    const edits = [{ path: ['equipment', 'main'], value: id }]
    expect(t.by(t.seat('ann')).refusal('editCharacter', { who: 'ann', edits })).toBe('unknownEntry')
  })

  it('an entry brings along those that it uses, and not those of the same id in other lists', () => {
    const t = testTable({ ann: {} })
    t.send('setContent', {
      kind: 'aptitude',
      id: 'whip',
      entry: { name: 'Fouet', kind: 'personal', resource: 'body' },
      offered: false,
    })
    t.send('setContent', { kind: 'nationality', id, entry: { name: 'Atlante' }, offered: false })
    t.send('setContent', { kind: 'weapon', id, entry: { ...sword, name: 'Fléau', speciality: 'whip' }, offered: false })
    t.edit('ann', { 'equipment.main': id })
    expect(Object.keys(t.table.view(t.spectator).content).sort()).toEqual(['aptitude', 'weapon'])
  })
})
