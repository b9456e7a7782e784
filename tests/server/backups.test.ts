import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import { backupsIn, rotate } from '../../src/store/backups/backups.ts'
import { restoreBackup } from '../../src/store/backups/restore.ts'
import { withDatabase } from '../../src/store/database/files.ts'
import { formatOf, migrations } from '../../src/store/database/format.ts'
import { closeDatabase, openDatabase } from '../../src/store/database/open.ts'
import { Sqlite } from '../../src/store/database/sqlite.ts'
import { Reserve } from '../../src/store/upkeep/reserve.ts'
import { liveSurroundings } from '../../src/table/campaign/create.ts'
import { zeroPageWith } from './damage.ts'
import { noise } from './noise.ts'
import { evening, launch, refusal, tempFolder } from './testing.ts'

const hour = 3_600_000
const namesIn = (folder) => backupsIn(folder).map(({ name }) => name)

const fileOf = (server, id) => server.call(`GET campaigns/${id}/file`, server.host)
const stateOf = (server) => server.call('GET backups', server.host)

/** A server whose clock is moved by hand. `after` gives the backups, once it has looked whether to make one. */
async function timed(options = {}) {
  let now = Date.UTC(2030, 0, 1)
  const surroundings = liveSurroundings(() => now)
  const first = await launch({ surroundings, ...options })
  const table = await evening(first)
  await first.close()
  const server = await launch({ data: first.data, surroundings, limits: { backupCheckMs: 5 } })
  // Each look begins with this call, and only once the one before has ended.
  const looks = vi.spyOn(Reserve.prototype, 'keep')
  async function after(hours) {
    now += hours * hour
    looks.mockClear()
    await expect.poll(() => looks.mock.calls.length).toBeGreaterThan(1)
    return namesIn(server.data)
  }
  await after(0)
  const gm = await server.sit(table.tokens.gm)
  async function play(text) {
    now += 1
    await gm.command('say', { text })
  }
  return { ...table, server, gm, after, play }
}

describe('automatic backups', () => {
  test('follow play, hourly at most, and restore', async () => {
    const { server, gm, tokens, after, play } = await timed()
    expect(await after(23)).toEqual(['2030-01-01_00-00-00_automatic.db'])
    await play('Toujours là')
    expect((await after(0))[0]).toBe('2030-01-01_23-00-00_automatic.db')
    await play('Bonne nuit')
    expect(await after(0.5)).toHaveLength(2)
    expect(await after(0.5)).toHaveLength(3)
    expect(await after(100)).toHaveLength(3)
    expect(await stateOf(server)).toMatchObject({ latest: Date.UTC(2030, 0, 2), disk: 'sound' })

    const data = tempFolder()
    restoreBackup(data, backupsIn(server.data)[1].file, 0)
    const restored = await (await launch({ data })).sit(tokens.gm)
    expect(restored.log).toEqual(gm.log.slice(0, -1))
  })

  test.each([
    ['fast', 365],
    ['slow', -365],
  ])('go on once a clock that was a year %s is put right', async (_name, days) => {
    const { server, after, play } = await timed()
    await after(24 * days)
    // More than any rule of the thinning keeps.
    for (let day = 0; day < 8; day++) {
      await play('À la mauvaise heure')
      await after(24)
    }
    await after(-24 * (days + 8))
    for (const hours of [2, 4]) {
      await play('À la bonne heure')
      expect(await after(2)).toContain(`2030-01-01_0${hours}-00-00_automatic.db`)
    }
    const { latest, backups } = await stateOf(server)
    // The first is the one that the home page offers to bring a campaign back from.
    expect([latest, backups[0].madeAt]).toEqual([Date.UTC(2030, 0, 1, 4), Date.UTC(2030, 0, 1, 4)])
    expect(server.faults).toEqual([])
  })

  test('thin out to 5 recent ones, 7 days and 6 months, and spare the others', async () => {
    const folder = tempFolder()
    mkdirSync(join(folder, 'backups'))
    const at = (month, day, time) => `2030-0${month}-0${day}_0${time}-00-00_automatic.db`
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    const others = ['2020-01-01_00-00-00_manual.db', '2020-01-01_00-00-00_before-upgrade.db', 'mine.db']
    const all = digits.flatMap((month) => digits.flatMap((day) => [1, 2, 3].map((time) => at(month, day, time))))
    for (const name of [...all, ...others]) writeFileSync(join(folder, 'backups', name), '')
    await rotate(join(folder, 'backups'), Date.UTC(2031, 0))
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
    const { refusal: failure } = refusal('backupFailed', { cause: 'ENOTDIR' })
    await expect.poll(() => server.faults).toMatchObject([{ reason: failure }])
    expect(await stateOf(server)).toMatchObject({ failure })
    expect(await server.request('POST backups', server.host)).toMatchObject({
      status: 507,
      body: refusal('backupFailed'),
    })
    await (await server.sit(tokens.gm)).command('say', { text: 'Quand même' })

    rmSync(join(first.data, 'backups'))
    await server.call('POST backups', server.host)
    expect(await stateOf(server)).not.toHaveProperty('failure')
  })
})

test('the main file alone holds everything, soon after the last command', async () => {
  const server = await launch({ limits: { settleMs: 5 } })
  const { id } = await evening(server)
  await setTimeout(30)
  const data = tempFolder()
  copyFileSync(join(server.data, 'paravent.db'), join(data, 'paravent.db'))
  expect(await fileOf(await launch({ data }), id)).toEqual(await fileOf(server, id))
})

test('a backup lets the tables play, tells how far it is, and holds them as they were at its end', async () => {
  const server = await launch()
  const { id, gm, player, tokens } = await evening(server)
  for (let seed = 0; seed < 12; seed++)
    await server.call(`POST pictures?name=${seed}.png`, tokens.gm, noise(seed, 2 ** 21))
  let file = ''
  const done = server.call('POST backups', server.host).then((made) => ({ file } = made))
  const shares = []
  while (!file) {
    await gm.command('strike', { who: 'aude' })
    await player.answer('stand')
    await gm.command('undo')
    shares.push((await stateOf(server)).job?.share)
  }
  await done
  expect(shares.filter((share) => share > 0 && share < 1)).not.toEqual([])

  const data = tempFolder()
  restoreBackup(data, file, 0)
  const { entities, journal, pictures } = await fileOf(await launch({ data }), id)
  expect(Object.keys(pictures)).toHaveLength(12)
  const blows = journal.filter(({ command }) => command === 'strike')
  expect(blows.length).toBeGreaterThan(0)
  expect(entities['character:aude'].life).toBe(10 - 4 * blows.filter(({ undone }) => !undone).length)
})

describe('the second folder', () => {
  const choose = (server, folder) => server.request('PUT backups/folder', server.host, { folder })

  test('gets each backup, says when it is unplugged, and catches up', async () => {
    const { server, after, play } = await timed()
    const disk = tempFolder()
    const folder = join(disk, 'Mes sauvegardes')
    const { body } = await choose(server, ` "${folder}" `)
    expect(body.second).toEqual({ folder, latest: Date.UTC(2030, 0, 1) })
    const [first] = backupsIn(server.data)
    expect(readFileSync(join(folder, first.name)).equals(readFileSync(first.file))).toBe(true)

    renameSync(folder, join(disk, 'unplugged'))
    await play('Sans la clé')
    const names = await after(1)
    const second = async () => (await stateOf(server)).second
    await expect.poll(second).toMatchObject({ failure: refusal('backupFailed', { cause: 'ENOENT' }).refusal })
    expect([names.length, readdirSync(disk), server.faults.length]).toEqual([2, ['unplugged'], 1])

    renameSync(join(disk, 'unplugged'), folder)
    await expect.poll(second).toEqual({ folder, latest: Date.UTC(2030, 0, 1, 1) })
    expect(readdirSync(folder).sort()).toEqual(names.toSorted())
    expect((await choose(server, null)).body).not.toHaveProperty('second')
  })

  test('is not forgotten with a database that was emptied', async () => {
    const [server, folder] = [await launch(), tempFolder()]
    await evening(server)
    await choose(server, folder)
    await server.call('POST backups', server.host)
    await server.close()
    writeFileSync(join(server.data, 'paravent.db'), '')
    expect(await stateOf(await launch({ data: server.data }))).toMatchObject({ second: { folder } })
  })

  test('brings a campaign to a new computer', async () => {
    const { server, id } = await timed()
    const folder = tempFolder()
    await choose(server, folder)
    const other = await launch()
    const [{ name }] = (await choose(other, folder)).body.backups
    const back = await other.call(`POST backups/${name}/restore`, other.host, { campaign: id })
    expect(await fileOf(other, back.id)).toEqual(await fileOf(server, id))
  })

  test('is refused with the cause', async () => {
    const server = await launch()
    const disk = tempFolder()
    writeFileSync(join(disk, 'file'), '')
    for (const [folder, key, params] of [
      ['Sauvegardes', 'folderNotWhole'],
      ['', 'folderNotWhole'],
      [server.data, 'folderIsData'],
      [join(server.data, 'backups'), 'folderIsData'],
      [join(disk, 'unplugged', 'Paravent'), 'folderRefused', { cause: 'ENOENT' }],
      [join(disk, 'file'), 'folderRefused'],
    ]) {
      expect(await choose(server, folder), folder).toMatchObject({ status: 400, body: refusal(key, params) })
    }
    expect(await stateOf(server)).not.toHaveProperty('second')
  })
})

describe('bringing one campaign back', () => {
  test('adds it as it was, beside the present one, while that is played', async () => {
    const server = await launch()
    const { id, gm, player, tokens } = await evening(server)
    await server.call('POST pictures?name=carte.png', tokens.gm, noise(1, 2 ** 20))
    await gm.command('strike', { who: 'aude' })
    await player.answer('stand')
    const then = await fileOf(server, id)
    const name = basename((await server.call('POST backups', server.host)).file)
    const bytes = readFileSync(backupsIn(server.data)[0].file)
    await gm.command('removeCharacter', { who: 'brice' })
    const now = await fileOf(server, id)

    expect(await server.call(`GET backups/${name}`, server.host)).toMatchObject([{ id, name: 'Le Gué', game: 'toy' }])
    const back = await server.call(`POST backups/${name}/restore`, server.host, { campaign: id, name: 'Hier' })
    then.entities.campaign.name = 'Hier'
    expect(await fileOf(server, back.id)).toEqual(then)
    expect(await fileOf(server, id)).toEqual(now)
    expect(readFileSync(backupsIn(server.data)[0].file).equals(bytes)).toBe(true)

    const again = await server.sit((await server.call(`POST campaigns/${back.id}/open`, server.host)).token)
    await again.command('undo')
    await gm.command('say', { text: 'Toujours là' })
    expect([again, gm].map(({ view }) => view['character:aude'].life)).toEqual([10, 6])
  })

  test('is refused from a backup that is gone or damaged, and leaves nothing', async () => {
    const server = await launch()
    const { id, gm } = await evening(server)
    await gm.command('say', { text: 'Une marque' })
    const { file } = await server.call('POST backups', server.host)
    const from = (name, campaign = id) => server.request(`POST backups/${name}/restore`, server.host, { campaign })
    expect(await from('..%2Fparavent.db')).toMatchObject({ status: 404, body: refusal('unknownBackup') })
    expect(await from(basename(file), 'other')).toMatchObject({ status: 404, body: refusal('unknownCampaign') })
    zeroPageWith(file, 'Une marque')
    expect(await from(basename(file))).toMatchObject({ body: refusal('bringBackDamaged') })
    writeFileSync(file, 'ruined'.repeat(1000))
    expect(await from(basename(file))).toMatchObject({ body: refusal('badBackup') })
    expect(await stateOf(server)).not.toHaveProperty('damage')
    await server.close()
    expect(new Sqlite(join(server.data, 'paravent.db')).all('SELECT id FROM campaigns')).toEqual([{ id }])
  })
})

test.each([
  ['cut to nothing', (file) => writeFileSync(file, '')],
  ['removed', (file) => rmSync(file)],
])('a database that is %s beside its backups is told of, until the host has taken note', async (_name, spoil) => {
  const first = await launch()
  const { id } = await evening(first)
  const name = basename((await first.call('POST backups', first.host)).file)
  await first.close()
  spoil(join(first.data, 'paravent.db'))
  await (await launch({ data: first.data })).close()

  const server = await launch({ data: first.data })
  expect(server.faults).toMatchObject([{ reason: refusal('foundEmpty').refusal }])
  expect(await stateOf(server)).toMatchObject({ emptiedAt: expect.any(Number), backups: [{ name }] })
  await server.call(`POST backups/${name}/restore`, server.host, { campaign: id })
  await server.call('DELETE backups/notice', server.host)
  expect(await stateOf(server)).not.toHaveProperty('emptiedAt')
  expect(await server.call('GET campaigns', server.host)).toMatchObject([{ name: 'Le Gué' }])
})

test.each(['this release', 'the first release'])(
  'erasing shrinks a file of %s, and leaves no text',
  async (release) => {
    const data = tempFolder()
    const file = join(data, 'paravent.db')
    if (release === 'the first release') withDatabase(file, (sqlite) => sqlite.script('PRAGMA file.user_version = 0'))
    const server = await launch({ data })
    const [gone, kept] = [await evening(server), await evening(server)]
    for (let line = 0; line < 40; line++) {
      await gone.gm.command('setNotes', { who: 'aude', text: 'Un aveu. '.repeat(1 + ((line * 397) % 2000)).trim() })
      await gone.gm.command('say', { text: 'Un aveu. '.repeat(200) })
      await kept.gm.command('say', { text: 'Bonsoir' })
    }
    await server.call('POST pictures?name=carte.png', gone.tokens.gm, noise(1, 2 ** 22))
    const before = await fileOf(server, kept.id)
    await server.call(`DELETE campaigns/${gone.id}`, server.host)
    await server.call(`DELETE bin/${gone.id}`, server.host)

    const files = readdirSync(data).map((name) => join(data, name))
    expect(files.reduce((sum, each) => sum + statSync(each).size, 0)).toBeLessThan(2 ** 18)
    for (const each of files) expect(readFileSync(each).includes('Un aveu'), each).toBe(false)
    expect(await fileOf(server, kept.id)).toEqual(before)
    await kept.gm.command('say', { text: 'Toujours là' })
    await expect(launch({ data })).rejects.toMatchObject({ reason: refusal('folderInUse').refusal })
    await server.close()
    expect((await (await launch({ data })).sit(kept.tokens.gm)).log).toEqual(kept.gm.log)
  },
)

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
