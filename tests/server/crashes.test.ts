import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { killRepeatedly } from '../../bench/hosting/kills.js'
import { Sqlite } from '../../src/store/database/sqlite.ts'
import { bin } from '../cli/testing.ts'
import { evening, launch, midFight, refusal, visit } from './testing.ts'

test('kills at random moments lose nothing, and apply nothing twice or by half', { timeout: 120_000 }, async () => {
  const tally = await killRepeatedly(4, 'test')
  expect(tally).toMatchObject({ kills: 4, lost: 0, twice: 0, byHalf: 0, leftBehind: 0 })
  expect(Math.min(tally.commands, tally.pictures, tally.imports)).toBeGreaterThan(0)
})

test.skipIf(process.platform === 'win32')('a file that the system will not let grow refuses commands', async () => {
  const first = await launch()
  const { hero, tokens } = await midFight(first, 'reve-de-dragon')
  await first.close()
  const line = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, bin, 'serve', '--port', '0', '--json']
  const child = spawn('sh', [...line, '--data', first.data], { stdio: ['ignore', 'pipe', 'ignore'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  const server = visit(JSON.parse(String((await once(child.stdout, 'data'))[0])).link)
  const gm = await server.sit(tokens.gm)

  let [reply, sent] = [{}, 0]
  const notes = (count) => `${count}`.padEnd(20_000, '.')
  while (!reply.refusal && sent < 250) reply = await gm.attempt('setNotes', { who: hero, text: notes(++sent) })
  expect(reply).toMatchObject(refusal('notSaved'))
  expect(gm.view[`notes:${hero}`]).toBe(notes(sent - 1))
  expect((await server.sit(tokens.gm)).view).toEqual(gm.view)

  child.kill('SIGTERM')
  expect(await once(child, 'exit')).toEqual([0, null])
  expect((await (await launch({ data: first.data })).sit(tokens.gm)).view).toEqual(gm.view)
})

test('a full disk refuses every command of the write, and play resumes once there is room', async () => {
  const script = vi.spyOn(Sqlite.prototype, 'script')
  onTestFinished(() => script.mockRestore())
  const server = await launch()
  const [sqlite] = script.mock.contexts
  const tables = [await evening(server), await evening(server)]
  const [ours, theirs] = tables
  const views = tables.map(({ gm }) => structuredClone(gm.view))
  const text = 'x'.repeat(20_000)

  // SQLite's own ceiling fails just as a full disk does.
  sqlite.script('PRAGMA max_page_count = 1')
  const both = () => Promise.all(tables.map(({ gm }) => gm.attempt('setNotes', { who: 'aude', text }, 'notes')))
  expect(await both()).toMatchObject([refusal('notSaved'), refusal('notSaved')])
  sqlite.script('PRAGMA max_page_count = 1000000')

  // Here the commands have run, and only the last step of the write fails.
  script.mockRestore()
  const real = Sqlite.prototype.run
  const failing = vi.spyOn(Sqlite.prototype, 'run').mockImplementation(function (sql, ...values) {
    if (sql === 'COMMIT') throw Object.assign(new Error('disk I/O error'), { code: 'SQLITE_IOERR_FSYNC' })
    real.call(this, sql, ...values)
  })
  onTestFinished(() => failing.mockRestore())
  expect(await both()).toMatchObject([refusal('notSaved'), refusal('notSaved')])
  expect(await server.request('POST invitations', ours.tokens.gm)).toEqual({ status: 507, body: refusal('notSaved') })
  failing.mockRestore()

  for (const [index, { player, tokens }] of tables.entries()) {
    expect(await player.news()).toEqual([])
    expect((await server.sit(tokens.gm)).view).toEqual(views[index])
  }
  expect(await both()).toEqual(Array(2).fill({ type: 'reply', id: 'notes' }))
  expect(theirs.gm.view['notes:aude']).toBe(text)
})
