// The tests of this folder run on Node 20 and on a later one, so each of these holds for both drivers.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Sqlite } from './sqlite.ts'

function newFile(name = 'test.db') {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, name)
}

function opened(file = ':memory:') {
  const sqlite = new Sqlite(file)
  onTestFinished(() => sqlite.close())
  return sqlite
}

const failsWith = (code, work) => expect(work).toThrow(expect.objectContaining({ code }))

test('values come back as they went, in plain rows, and bytes as a buffer of their own', () => {
  const select = 'SELECT ? AS text, ? AS time, ? AS half, ? AS none, ? AS bytes, ? AS empty'
  const bytes = Buffer.from([9, 0, 255, 9]).subarray(1, 3)
  expect(opened().all(select, 'Épée 🐉', 1798700000000, 0.5, null, bytes, new Uint8Array())).toStrictEqual([
    {
      text: 'Épée 🐉',
      time: 1798700000000,
      half: 0.5,
      none: null,
      bytes: new Uint8Array([0, 255]).buffer,
      empty: new ArrayBuffer(0),
    },
  ])
})

test('a broken statement, a broken constraint and a full disk have their codes', () => {
  const sqlite = opened(newFile())
  sqlite.script('CREATE TABLE t (id TEXT PRIMARY KEY); PRAGMA max_page_count = 5')
  sqlite.run('INSERT INTO t VALUES (?)', 'a')
  failsWith('SQLITE_ERROR', () => sqlite.all('SELECT * FROM missing'))
  failsWith('SQLITE_ERROR', () => sqlite.all('SELECT json(id) FROM t'))
  failsWith('SQLITE_CONSTRAINT', () => sqlite.run('INSERT INTO t VALUES (?)', 'a'))
  failsWith('SQLITE_FULL', () => sqlite.transaction(() => sqlite.run('INSERT INTO t VALUES (?)', 'b'.repeat(99_999))))
  expect(sqlite.transaction(() => sqlite.all('SELECT id FROM t'))).toEqual([{ id: 'a' }])
})

test('a file that is held, is no database or cannot be made has its code', () => {
  const [held, text] = [newFile(), newFile()]
  opened(held).script('BEGIN EXCLUSIVE')
  failsWith('SQLITE_BUSY', () => opened(held).script('CREATE TABLE t (id)'))
  writeFileSync(text, 'Not a database. '.repeat(99))
  failsWith('SQLITE_NOTADB', () => opened(text).exists('SELECT 1 FROM sqlite_schema'))
  failsWith('SQLITE_CANTOPEN', () => opened(newFile('missing/test.db')))
})

test('an inner transaction that fails leaves the outer one its work', () => {
  const sqlite = opened()
  sqlite.script('CREATE TABLE t (id INTEGER NOT NULL)')
  const insert = (...ids) => sqlite.transaction(() => ids.map((id) => sqlite.run('INSERT INTO t VALUES (?)', id)))
  sqlite.transaction(() => {
    insert(1)
    expect(() => insert(2, null)).toThrow('NOT NULL')
    insert(3)
  })
  expect(sqlite.all('SELECT id FROM t')).toEqual([{ id: 1 }, { id: 3 }])
})

test('a closed database refuses work, and may be closed again', () => {
  const sqlite = opened()
  sqlite.close()
  expect(() => sqlite.exists('SELECT 1')).toThrow('closed')
})
