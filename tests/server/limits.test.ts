import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { gameIds } from '../../src/games/index.ts'
import { evening, launch, midFight, partsOf, refusal } from './testing.ts'
import { toyGame } from './toy-game.ts'

const command = (id, type, args = {}) => ({ type: 'command', id, command: { type, args } })
const replies = ({ messages }) => messages.filter(({ type }) => type === 'reply')

describe('a seat', () => {
  test('is refused past its burst, on all its sockets, and others are not', async () => {
    const server = await launch({ limits: { messageBurst: 10, messagesPerSecond: 0 } })
    const { gm, player, tokens } = await evening(server)
    // The ping of `evening` was the first of the ten.
    for (let index = 1; index <= 9; index++) await player.command('say', { text: 'Encore' })
    expect(await player.attempt('say', { text: 'De trop' })).toMatchObject(refusal('tooManyRequests'))
    const tablet = await server.sit(tokens.player)
    expect(await tablet.attempt('say', { text: 'De trop' })).toMatchObject(refusal('tooManyRequests'))
    await gm.command('say', { text: 'Du calme' })
    expect(gm.log.filter(({ kind }) => kind === 'chat')).toHaveLength(10)
  })

  test('earns its messages back', async () => {
    const server = await launch({ limits: { messageBurst: 5, messagesPerSecond: 1000 } })
    const { token } = await server.call('POST campaigns', server.host, { game: 'toy', name: 'A' })
    const gm = await server.sit(token)
    for (let index = 0; index < 15; index++) await Promise.all([gm.command('say', { text: 'Encore' }), setTimeout(5)])
  })

  test('loses its oldest socket to one too many', async () => {
    const server = await launch({ limits: { socketsPerSeat: 2 } })
    const { player, tokens } = await evening(server)
    const others = [await server.sit(tokens.player), await server.sit(tokens.player)]
    expect(await player.closed).toBe(1011)
    for (const other of others) await other.command('say', { text: 'Toujours là' })
  })

  test('that stops reading is dropped, and the table plays on', async () => {
    const server = await launch({ limits: { backlogBytes: 100_000 } })
    const { gm, player, seat } = await evening(server)
    player.socket.pause()
    // The system's own buffers fill first.
    for (let sent = 0; gm.online.includes(seat); sent++) {
      expect(sent).toBeLessThan(3000)
      await gm.command('setNotes', { who: 'aude', text: `${sent}`.padEnd(20_000, '语') })
    }
    await gm.command('say', { text: 'Toujours là' })
  })

  test('that floods the server with slow commands does not keep another table waiting behind them', async () => {
    const ran = []
    const toil = {
      args: z.strictObject({ name: z.string() }),
      access: 'gm',
      run(_play, { name }) {
        ran.push(name)
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25)
      },
    }
    const server = await launch({ loadGame: async () => ({ ...toyGame, commands: { toil } }) })
    const [ours, theirs] = [await evening(server), await evening(server)]
    const before = replies(ours.gm).length
    for (let index = 0; index < 20; index++) ours.gm.send(command(`c${index}`, 'toil', { name: `ours ${index}` }))
    await theirs.gm.command('toil', { name: 'theirs' })
    await ours.gm.news()
    expect(ran.indexOf('theirs')).toBeLessThan(3)
    expect(replies(ours.gm).slice(before)).toEqual(
      Array.from({ length: 20 }, (_, index) => ({ type: 'reply', id: `c${index}` })),
    )
  })
})

test('a table leaves memory once nobody has been at it for a while, and comes back whole', async () => {
  let openings = 0
  const loadGame = async () => {
    openings++
    return toyGame
  }
  const server = await launch({ loadGame, limits: { idleMs: 20 } })
  const { gm, player, tokens } = await evening(server)
  await gm.command('strike', { who: 'aude' })
  const before = openings
  await setTimeout(60)
  await server.call('GET invitation', tokens.invitation)
  expect(openings).toBe(before)

  for (const { socket } of [gm, player]) socket.close()
  await Promise.all([gm.closed, player.closed])
  const reopened = () => server.call('GET invitation', tokens.invitation).then(() => openings)
  await expect.poll(reopened, { interval: 100 }).toBeGreaterThan(before)
  expect((await server.sit(tokens.gm)).view).toEqual(gm.view)
})

test('what is too long, too many or too deep is refused with its limit', async () => {
  const { gm } = await evening(await launch())
  const tooLong = (limit) => refusal('invalid', { cause: { key: 'invalid.tooLong', params: { limit } } })
  expect(await gm.attempt('say', { text: 'x'.repeat(2001) })).toMatchObject(tooLong(2000))
  expect(await gm.attempt('setNotes', { who: 'aude', text: 'x'.repeat(20_001) })).toMatchObject(tooLong(20_000))
  expect(await gm.attempt('renameCampaign', { name: 'x'.repeat(81) })).toMatchObject(tooLong(80))
  const deep = `{"type":"command","id":"a","command":{"type":"say","args":${'['.repeat(200_000)}${']'.repeat(200_000)}}}`
  expect(await gm.exchange(deep)).toMatchObject(refusal('messageTooDeep', { limit: 32 }))

  const crowd = (length) => ({ characters: Array.from({ length }, () => ({ name: 'Badaud' })) })
  for (const length of [100, 100, 100, 100, 98]) await gm.command('addCharacters', crowd(length))
  expect(await gm.attempt('addCharacters', crowd(1))).toMatchObject(refusal('tooManyCharacters', { limit: 500 }))
})

test('visitors behind a proxy on this machine are counted apart', async () => {
  const server = await launch({ limits: { requestsPerMinute: 1 } })
  const from = async (visitor) =>
    (await server.request('GET invitation', 'wrong', undefined, { 'x-forwarded-for': visitor })).status
  expect([await from('192.0.2.1'), await from('made-up, 192.0.2.1'), await from('192.0.2.2')]).toEqual([403, 429, 403])
})

test.each(gameIds)('%s: awkward names are just names, through a fight, a file and a restart', async (gameId) => {
  const names = ['__proto__', 'constructor', '<script>alert(1)</script>', "'; DROP TABLE entries; --", '{who} $& \0']
  const server = await launch()
  const { id, gm, tokens } = await midFight(server, gameId)
  const cast = partsOf(gm.view, 'character').slice(0, names.length)
  for (const [index, { id: who }] of cast.entries()) {
    await gm.command('editCharacter', { who, edits: [{ path: ['name'], value: names[index] }] })
    await gm.command('renameCampaign', { name: names[index] })
    await server.call('POST seats', tokens.invitation, { name: names[index], role: 'spectator' })
  }
  const file = await server.call(`GET campaigns/${id}/file`, server.host)
  const { token } = await server.call('POST campaigns/import', server.host, file)
  await server.close()
  const { view } = await (await launch({ data: server.data })).sit(token)
  expect(cast.map(({ id }) => view[`character:${id}`].name)).toEqual(names.slice(0, cast.length))
  expect(view.seats.map(({ name }) => name)).toEqual(expect.arrayContaining(names.slice(0, cast.length)))
})

test('a year with 500 characters is refused whole, and a shorter while passes', async () => {
  const server = await launch()
  const { game, gm } = await midFight(server, 'reve-de-dragon')
  while (gm.pending) await gm.command('cancel', { pending: gm.pending.id })
  await gm.command('endFight')
  const [sheet] = partsOf(gm.view, 'character')
  for (let room = 500 - partsOf(gm.view, 'character').length; room > 0; room -= 100) {
    await gm.command('addCharacters', { characters: Array(Math.min(room, 100)).fill({ sheet }) })
  }
  const { now } = gm.view.clock
  const year = { seconds: game.time.longestAdvance }
  expect(await gm.attempt('advance', year)).toMatchObject(refusal('tooHeavy', { count: 500 }))
  await gm.command('advance', { seconds: 1 })
  expect(gm.view.clock.now).toBe(now + 1)
})
