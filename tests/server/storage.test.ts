import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Sqlite } from '../../src/store/database/sqlite.ts'
import { evening, launch, refusal, tempFolder } from './testing.ts'

const refused = (key, params) => ({ reason: refusal(key, params).refusal })
const fileIn = (folder) => join(folder, 'paravent.db')

describe('a restart', () => {
  test('resumes at the prompt with its die, and can undo afterwards', async () => {
    const first = await launch()
    const { gm, player, tokens } = await evening(first)
    await gm.command('strike', { who: 'aude' }, 'the-blow')
    await player.news()
    await first.close()

    const second = await launch({
      data: first.data,
      surroundings: { newId: () => 'z', wallClock: () => 1, dice: () => 1 },
    })
    const back = await second.sit(tokens.player)
    expect(back.view).toEqual(player.view)
    expect(back.log).toEqual(player.log)
    await back.answer('stand')
    expect(back.view['character:aude'].life).toBe(6)
    await second.close()

    const again = await (await launch({ data: first.data })).sit(tokens.gm)
    await again.command('strike', { who: 'aude' }, 'the-blow')
    expect(again.pending).toBeUndefined()
    await again.command('undo')
    expect(again.view['character:aude'].life).toBe(10)
  })

  test('keeps the latest 20 host links valid', async () => {
    const data = tempFolder()
    const hosts = []
    for (let start = 0; start < 20; start++) {
      const server = await launch({ data })
      hosts.push(server.host)
      await server.close()
    }
    const server = await launch({ data })
    const statusOf = async (token) => (await server.request('GET campaigns', token)).status
    expect(await Promise.all([...hosts, server.host].map(statusOf))).toEqual([403, ...Array(20).fill(200)])
  })
})

describe('the data folder', () => {
  test('holds one file of format 3, with hashes for tokens and none for a revoked seat', async () => {
    const server = await launch()
    const { gm, seat, tokens } = await evening(server)
    await gm.command('revoke', { seat })
    await server.close()

    expect(readdirSync(server.data)).toEqual(['paravent.db'])
    const bytes = readFileSync(fileIn(server.data))
    // SQLite's header keeps the user version at byte 60.
    expect(bytes.readUInt32BE(60)).toBe(3)
    for (const token of [server.host, ...Object.values(tokens)]) expect(bytes.includes(token)).toBe(false)
    const kept = [server.host, tokens.gm, tokens.invitation]
    expect(new Sqlite(fileIn(server.data)).all('SELECT hash FROM tokens ORDER BY position')).toEqual(
      kept.map((token) => ({ hash: createHash('sha256').update(token).digest('hex') })),
    )
  })

  test('is refused to a second server, and the first goes on', async () => {
    const first = await launch()
    await expect(launch({ data: first.data })).rejects.toMatchObject(refused('folderInUse', { folder: first.data }))
    expect((await evening(first)).player.view.seat.admitted).toBe(true)
  })

  test('is named when it cannot be used', async () => {
    const file = join(tempFolder(), 'notes.txt')
    writeFileSync(file, '')
    const folder = join(file, 'data')
    await expect(launch({ data: folder })).rejects.toMatchObject(refused('unusableFolder', { folder }))

    const other = tempFolder()
    mkdirSync(fileIn(other))
    await expect(launch({ data: other })).rejects.toMatchObject(refused('unusableFolder', { folder: other }))
  })

  test('names a database whose tables are spoiled', async () => {
    const first = await launch()
    await first.close()
    const data = tempFolder()
    // The first page, which holds the schema, is left whole.
    writeFileSync(fileIn(data), readFileSync(fileIn(first.data)).fill(0xff, 4096))
    await expect(launch({ data })).rejects.toMatchObject(refused('damagedDatabase', { file: fileIn(data) }))
  })

  test.each([
    ['newerFormat', 'a newer format', (bytes) => bytes.writeUInt32BE(4, 60)],
    ['damagedDatabase', 'another kind of file', (bytes) => bytes.fill('text')],
    ['damagedDatabase', 'a spoiled schema', (bytes) => bytes.fill(0xff, 100)],
  ])('%s: %s is refused untouched', async (key, _name, spoil) => {
    const first = await launch()
    await first.close()
    const bytes = readFileSync(fileIn(first.data))
    spoil(bytes)
    const data = tempFolder()
    writeFileSync(fileIn(data), bytes)
    await expect(launch({ data })).rejects.toMatchObject(refused(key, { file: fileIn(data) }))
    expect(readFileSync(fileIn(data)).equals(bytes)).toBe(true)
    expect(readdirSync(data)).toEqual(['paravent.db'])
  })
})
