// What the blocks of a page do, in every game.
import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { testKit } from '../../src/games/testing.ts'
import { liveSurroundings, memoryLedger, Table } from '../../src/index.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { readCampaignFile } from '../../src/table/files/testing.ts'
import { simulate } from '../../src/table/simulation/simulate.ts'
import { encounterAgainst } from '../../src/table/story/danger.ts'
import { coinsIn } from '../../src/table/story/loot.ts'
import { blocksOf } from '../../src/table/story/markdown.ts'
import { loadSpellings, namesOf } from '../../src/table/story/names.ts'
import { games } from './games.ts'

describe.each(games)('a page of %s', async (_id, { game }) => {
  const { testTable } = await testKit(game)
  const spellings = await loadSpellings(game)
  const [template, sheet] = Object.entries(game.sheet.templates).findLast(([, { role }]) => role === 'foe') ?? ['', {}]

  function evening() {
    const party = { ann: { template, role: 'player' }, bob: { template, role: 'player' } }
    const { table, spectator, send } = testTable(party, { seed: 'story' })
    const all = (kind) => entitiesOfKind(table.entities, kind)
    return { table, spectator, all, send: (type, args) => send(type, args, null) }
  }

  it('finds each of the game’s foes by its French and its English name, and can weigh a fight against it', () => {
    const { table } = evening()
    const source = { content: {} }
    const names = namesOf({ game, ...source, spellings, pages: [], characters: [] })
    const lists = listsOf(game).filter((list) => list.sheetOf)
    expect(lists.length).toBeGreaterThan(0)
    for (const list of lists) {
      for (const [id, entry] of list.offered(source)) {
        for (const name of spellings(list.label(source, id))) expect(names.findFoe(name), name).toMatchObject({ id })
        expect(encounterAgainst(game, table.entities, ['ann'], [list.sheetOf(entry)]).fighters).toHaveLength(2)
      }
    }
  })

  it('starts an encounter as one action, with the new, the hidden and those in reserve', () => {
    const { table, spectator, send, all } = evening()
    const waiting = ['lurker', 'rival'].map((id) => ({ id, name: id, template, role: 'neutral', hidden: true }))
    send('addCharacters', { characters: waiting })
    send('addNeutral', { id: 'mayor', name: 'Le maire' })
    send('setAside', { who: 'rival', why: 'reserve' })
    const before = new Map([...table.entities].filter(([key]) => /^(character|away|fight):/.test(key)))
    const foes = [
      { id: 'lurker' },
      { id: 'rival' },
      { id: 'mayor', figures: sheet },
      { name: 'Loup 1', sheet: { ...sheet, hidden: true } },
    ]
    send('startEncounter', { party: ['ann', 'bob'], foes })

    const seen = table.view(spectator)
    const sides = Object.values(all('fight')[0].fighters).map(({ id, side }) => [seen[`figure:${id}`].role, side])
    expect(sides.sort()).toEqual([...Array(4).fill(['foe', 'foes']), ...Array(2).fill(['player', 'party'])])
    expect(() => send('startEncounter', { party: ['ann'], foes: [{ name: 'Encore', sheet }] })).toThrow(
      /alreadyFighting/,
    )
    send('startEncounter', { fight: all('fight')[0].id, foes: [{ name: 'Renfort', sheet }] })
    expect(Object.keys(all('fight')[0].fighters)).toHaveLength(7)
    expect(table.entities.get('character:mayor').figureless).toBeUndefined()
    for (const _action of ['the reinforcement', 'the encounter']) table.submit('gm', { type: 'undo' })
    expect(new Map([...table.entities].filter(([key]) => /^(character|away|fight):/.test(key)))).toEqual(before)
  })

  it('hands each line of loot over once, until that is undone', () => {
    const { table, spectator, send } = evening()
    const purse = table.entities.get('character:ann').purse ?? 0
    const [coins, key] = [
      { key: '1 sols', coins: 30 },
      { key: '1 cle', name: 'Clé du beffroi' },
    ]
    send('handOver', { page: 'chest', target: 'ann', lines: [coins] })
    expect(() => send('handOver', { page: 'chest', lines: [key, coins] })).toThrow(/alreadyHanded/)
    send('handOver', { page: 'chest', lines: [key] })
    expect(table.entities.get('character:ann').purse).toBe(purse + 30)
    expect(Object.values(table.view(spectator).stash.goods)).toMatchObject([{ label: { text: key.name }, count: 1 }])
    expect(JSON.stringify([table.view(spectator), table.log(spectator)])).not.toContain('chest')
    table.submit('gm', { type: 'undo' })
    expect(table.view('gm').handed).toEqual({ chest: [coins.key] })
  })

  const released = `tests/stored/format-1/${game.id}.campaign.json`
  it.runIf(existsSync(released))('opens the first release’s notes and prepared encounters whole', async () => {
    const file = JSON.parse(readFileSync(released, 'utf8'))
    const note = { id: 'old', author: 'gm', title: 'Dettes', text: '# 3 * 4\n  > [!secret] _dû_', shared: true }
    const pack = { entry: { name: 'La meute', foes: [{ template, count: 3 }], hidden: true } }
    Object.assign(file.entities, {
      'page:old': note,
      content: { ...file.entities.content, preparedEncounter: { pack } },
    })
    const { entities, journal } = await readCampaignFile(JSON.stringify(file), async () => game)
    const ledger = memoryLedger()
    ledger.commit({ receipt: 'read', entities, entries: journal })
    const table = new Table(
      game,
      ledger,
      liveSurroundings(() => 0),
    )
    expect(table.view('gm').content.preparedEncounter).toEqual({ pack })
    expect(blocksOf(table.query('gm', { type: 'viewAs' }).view['page:old'])).toEqual([
      { type: 'plain', text: note.text },
    ])
  })

  it('reads each coin in both languages', () => {
    for (const { id, value } of game.goods.coins) {
      for (const count of [1, 12]) {
        for (const sum of spellings({ key: `coin.${id}`, params: { count } }))
          expect(coinsIn(sum, game.goods.coins, spellings), sum).toBe(count * value)
      }
    }
  })

  it('counts the fights in which anyone of a side died', async () => {
    const { table } = evening()
    const encounter = encounterAgainst(game, table.entities, ['ann', 'bob'], Array(5).fill(sheet))
    const { sides, fighters } = await simulate(game, encounter, { runs: 40 })
    for (const { side, death } of sides) {
      const deaths = fighters.filter((each) => each.side === side).map(({ dead }) => dead.count)
      expect(death.count).toBeGreaterThanOrEqual(Math.max(...deaths))
      expect(death.count).toBeLessThanOrEqual(
        Math.min(
          40,
          deaths.reduce((sum, count) => sum + count),
        ),
      )
    }
  })
})
