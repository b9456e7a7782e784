import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { spoiledEntry } from '../table/campaign/opening.ts'
import { afterAll, memoryLedger } from '../table/journal/journal.ts'
import { Sqlite } from './database/sqlite.ts'
import { defaultFolder } from './folder.ts'
import { Store } from './store.ts'

async function newStore() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-'))
  const store = new Store(folder, () => 0)
  onTestFinished(() => {
    store.close()
    rmSync(folder, { recursive: true })
  })
  await store.createCampaign('ours', 'toy', () => {})
  await store.createCampaign('theirs', 'toy', (ledger) =>
    ledger.commit(commit('other', { other: 1 }, entry(1), entry(9))),
  )
  return store
}

const emptyLedger = async () => (await newStore()).ledger('ours')

const entry = (seq, undone = false) => ({ ...spoiledEntry(seq, `e${seq}`), events: [], undone })
const commit = (receipt, entities, ...entries) => ({ receipt, entities: new Map(Object.entries(entities)), entries })
const contents = (ledger) => ({
  entities: [...ledger.entities()],
  pages: [ledger.entriesBefore(afterAll, 9), ledger.entriesBefore(3, 1), ledger.entriesBefore(1, 9)],
  entries: ['e1', 'e3', 'e9'].map((id) => ledger.entry(id)),
  receipts: ['a', 'b', 'other'].map((receipt) => ledger.hasReceipt(receipt)),
})

test('a ledger on disk gives back what one in memory does', async () => {
  const ledgers = [await emptyLedger(), memoryLedger()]
  for (const ledger of ledgers) {
    ledger.commit(commit('a', { z: 1, gone: 2, text: 'é\0\ud800', none: null }, entry(1), entry(2)))
    ledger.commit(commit('b', { z: false, gone: undefined, a: [] }, entry(1, true), entry(3)))
  }
  expect(contents(ledgers[0])).toEqual(contents(ledgers[1]))
})

test('a state that is kept as amendments reads back whole, down to the order of its fields', async () => {
  const [store, memory] = [await newStore(), memoryLedger()]
  const field = fc.constantFrom('a', 'b', 'c', '1')
  const leaf = fc.oneof(fc.nat(2), fc.constant(null), fc.array(fc.nat(1), { maxLength: 2 }))
  const record = fc.dictionary(field, fc.oneof(leaf, fc.dictionary(field, leaf)))
  const key = fc.constantFrom('clock', 'character:a', 'character:b', 'fight:f', 'notes:a')
  // Removals are rare, so that some runs of amendments are long enough to be folded for their length.
  const writes = fc.array(fc.tuple(key, fc.option(record, { nil: undefined, freq: 200 })), { maxLength: 3 })
  let ledger = store.ledger('ours')
  store.together(() => {
    for (const [index, written] of fc.sample(writes, { seed: 4, numRuns: 900 }).entries()) {
      const change = { receipt: `${index}`, entities: new Map(written), entries: [] }
      ledger.commit({ ...change, previous: index % 300 === 299 ? undefined : memory.entities() })
      memory.commit(change)
      if (index % 7 === 0) ledger = store.ledger('ours')
      expect(JSON.stringify([...ledger.entities()]), `commit ${index}`).toBe(JSON.stringify([...memory.entities()]))
    }
  })
})

test('a backup can follow the finding of a receipt', async () => {
  const store = await newStore()
  expect(store.ledger('theirs').hasReceipt('other')).toBe(true)
  expect(existsSync(await store.upkeep.backUp('manual'))).toBe(true)
})

test('a commit that fails keeps nothing, and the next one works', async () => {
  const ledger = await emptyLedger()
  ledger.commit(commit('a', { life: 10 }))
  const before = contents(ledger)
  expect(() => ledger.commit(commit('b', { life: 6 }, entry(1), { ...entry(2), id: null }))).toThrow('NOT NULL')
  expect(contents(ledger)).toEqual(before)
  ledger.commit(commit('b', { life: 6 }, entry(1)))
  expect(ledger.entriesBefore(afterAll, 9)).toEqual([entry(1)])
})

test('bytes are bound, even alone', () => {
  expect(new Sqlite(':memory:').all('SELECT hex(?) AS hex', Buffer.from([0, 255]))).toEqual([{ hex: '00FF' }])
})

test.each([true, undefined, Number.NaN, 'a\0b'])('%o is never bound', (value) => {
  expect(() => new Sqlite(':memory:').all('SELECT ?', value)).toThrow(TypeError)
})

test.each([
  ['linux', {}, '/home/a', '/home/a/.local/share/paravent'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/home/a', '/data/paravent'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/home/a', '/home/a/.local/share/paravent'],
  ['darwin', {}, '/Users/a', '/Users/a/Library/Application Support/Paravent'],
  ['win32', { LOCALAPPDATA: 'D:\\Local' }, 'C:\\Users\\a', 'D:\\Local\\Paravent'],
  ['win32', {}, 'C:\\Users\\a', 'C:\\Users\\a\\AppData\\Local\\Paravent'],
])('the data folder on %s with %j', (platform, env, home, folder) => {
  expect(defaultFolder(platform, env, home)).toBe(folder)
})
