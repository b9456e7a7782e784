import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { backupsIn, rotate } from '../../src/store/backups.ts'
import { closeDatabase, openDatabase } from '../../src/store/database.ts'
import { formatOf, migrations } from '../../src/store/format.ts'
import { restoreBackup } from '../../src/store/restore.ts'
import { Sqlite } from '../../src/store/sqlite.ts'
import { liveSurroundings } from '../../src/table/campaign/create.ts'
import { evening, launch, refusal, tempFolder } from './testing.ts'

const hour = 3_600_000
const namesIn = (folder) => backupsIn(folder).map(({ name }) => name)

describe('automatic backups', () => {
  test('follow play, wait for empty tables but no more than a day, and restore', async () => {
    let now = Date.UTC(2030, 0, 1)
    const server = await launch({ surroundings: liveSurroundings(() => now), limits: { backupCheckMs: 5 } })
    const after = async (hours) => {
      now += hours * hour
      // Timers fire in order, so the server has looked by then.
      await setTimeout(30)
      return namesIn(server.data)
    }
    expect(await after(0)).toEqual([])
    const { gm, player, tokens } = await evening(server)
    expect(await after(0)).toEqual(['2030-01-01_00-00-00_automatic.db'])
    expect(await after(23)).toHaveLength(1)
    await gm.command('say', { text: 'Toujours là' })
    expect((await after(1))[0]).toBe('2030-01-02_00-00-00_automatic.db')

    expect(await after(2)).toHaveLength(2)
    await gm.command('say', { text: 'Bonne nuit' })
    expect(await after(1)).toHaveLength(2)
    for (const { socket } of [gm, player]) socket.close()
    await expect.poll(() => namesIn(server.data)).toHaveLength(3)
    expect(await after(100)).toHaveLength(3)

    const data = tempFolder()
    restoreBackup(data, backupsIn(server.data)[1].file, now)
    const restored = await (await launch({ data })).sit(tokens.gm)
    expect(restored.log).toEqual(gm.log.slice(0, -1))
  })

  test('thin out to 5 recent ones, 7 days and 6 months, and spare the others', () => {
    const folder = tempFolder()
    mkdirSync(join(folder, 'backups'))
    const at = (month, day, time) => `2030-0${month}-0${day}_0${time}-00-00_automatic.db`
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    const others = ['2020-01-01_00-00-00_manual.db', '2020-01-01_00-00-00_before-upgrade.db', 'mine.db']
    const all = digits.flatMap((month) => digits.flatMap((day) => [1, 2, 3].map((time) => at(month, day, time))))
    for (const name of [...all, ...others]) writeFileSync(join(folder, 'backups', name), '')
    rotate(folder)
    const recent = [at(9, 9, 3), at(9, 9, 2), at(9, 9, 1), at(9, 8, 3), at(9, 8, 2)]
    const days = [7, 6, 5, 4, 3].map((day) => at(9, day, 3))
    const months = [8, 7, 6, 5, 4].map((month) => at(month, 9, 3))
    expect(readdirSync(join(folder, 'backups')).sort()).toEqual([...recent, ...days, ...months, ...others].sort())
  })

  test('one that cannot be written is reported, and play goes on', async () => {
    const first = await launch()
    const { tokens } = await evening(first)
    await first.close()
    writeFileSync(join(first.data, 'backups'), '')
    const server = await launch({ data: first.data })
    expect(server.faults).toMatchObject([{ reason: refusal('backupFailed').refusal }])
    expect(await server.request('POST backups', server.host)).toMatchObject({
      status: 507,
      body: refusal('backupFailed'),
    })
    await (await server.sit(tokens.gm)).command('say', { text: 'Quand même' })
  })
})

describe('a migration', () => {
  async function played() {
    const server = await launch()
    const { gm, tokens } = await evening(server)
    await server.close()
    return { data: server.data, gm, tokens }
  }

  test('is preceded by a backup, which takes the folder back to the older format', async () => {
    const { data, gm, tokens } = await played()
    const upgraded = openDatabase(data, 0, [...migrations, 'DELETE FROM entries'])
    expect(formatOf(upgraded)).toBe(migrations.length + 1)
    closeDatabase(upgraded)
    expect(namesIn(data)).toEqual(['1970-01-01_00-00-00_before-upgrade.db'])
    await expect(launch({ data })).rejects.toMatchObject({ reason: refusal('newerFormat').refusal })

    const former = restoreBackup(data, backupsIn(data)[0].file, 5000)
    expect(formatOf(new Sqlite(former))).toBe(migrations.length + 1)
    expect((await (await launch({ data })).sit(tokens.gm)).log).toEqual(gm.log)
  })

  test('does not start without its backup, and leaves nothing if it fails', async () => {
    for (const isShelfBlocked of [true, false]) {
      const { data } = await played()
      if (isShelfBlocked) writeFileSync(join(data, 'backups'), '')
      const step = isShelfBlocked ? 'DELETE FROM entries' : 'DELETE FROM entries; DROP TABLE nothing_here'
      expect(() => openDatabase(data, 0, [...migrations, step])).toThrow(
        isShelfBlocked ? 'backupFailed' : 'nothing_here',
      )
      const sqlite = openDatabase(data, 0)
      expect(sqlite.all('SELECT seq FROM entries')).toEqual([{ seq: 1 }])
      closeDatabase(sqlite)
    }
  })
})
