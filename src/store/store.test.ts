import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { afterAll, memoryLedger } from '../table/journal.ts'
import { spoiledEntry } from '../table/opening.ts'
import { defaultFolder } from './folder.ts'
import { Sqlite } from './sqlite.ts'
import { Store } from './store.ts'

async function emptyLedger() {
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
  return store.ledger('ours')
}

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

test('a commit that fails keeps nothing, and the next one works', async () => {
  const ledger = await emptyLedger()
  ledger.commit(commit('a', { life: 10 }))
  const before = contents(ledger)
  expect(() => ledger.commit(commit('b', { life: 6 }, entry(1), { ...entry(2), id: null }))).toThrow('NOT NULL')
  expect(contents(ledger)).toEqual(before)
  ledger.commit(commit('b', { life: 6 }, entry(1)))
  expect(ledger.entriesBefore(afterAll, 9)).toEqual([entry(1)])
})

test.each([true, Buffer.from('a'), undefined, Number.NaN, 'a\0b'])('%o is never bound', (value) => {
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
