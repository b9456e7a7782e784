import { expect, test } from 'vitest'
import { gameIds } from '../../src/games/index.ts'
import { evening, launch, midFight, partsOf } from './testing.ts'

const said = ({ log }) => log.flatMap(({ kind, events }) => (kind === 'chat' ? events[0].text : []))

test.each(gameIds)('a player of %s gets everything back on another server, in mid-fight', async (gameId) => {
  const [first, second] = [await launch(), await launch()]
  const { id, gm, player, hero } = await midFight(first, gameId)
  const replaces = player.view.seat.id
  await player.command('writePage', { title: 'Soupçons', text: 'Il ment.' })
  await gm.command('say', { text: 'Psst', to: replaces })
  await player.news()

  const file = await first.call(`GET campaigns/${id}/file`, first.host)
  const { token } = await second.call('POST campaigns/import', second.host, file)
  const invitation = (await second.call('POST invitations', token)).token
  const back = await second.sit((await second.call('POST seats', invitation, { name: 'Léa', role: 'player' })).token)
  await (await second.sit(token)).command('admit', { seat: back.view.seat.id, replaces })
  await back.news()
  expect(back.view.seat.characters).toEqual([hero])
  expect(back.view.seats).toHaveLength(2)
  expect(partsOf(back.view, 'page')).toMatchObject([{ text: 'Il ment.' }])
  expect(back.log).toEqual(player.log)
  expect(partsOf(back.view, 'fight')).toEqual(partsOf(player.view, 'fight'))
})

test('a seat that takes over another is sent its past at once, and the old phone and its code are shut out', async () => {
  const server = await launch()
  const { gm, player, seat, tokens } = await evening(server)
  const { code } = await server.call('POST seat/code', tokens.player)
  await gm.command('say', { text: 'Psst', to: seat })
  const back = await server.sit(
    (await server.call('POST seats', tokens.invitation, { name: 'Léa', role: 'player', character: 'aude' })).token,
  )
  await gm.command('admit', { seat: back.view.seat.id })
  await gm.command('admit', { seat: back.view.seat.id, replaces: seat })
  await Promise.all([back.news(), player.closed])
  expect(said(back)).toEqual(['Psst'])
  for (const old of [code, tokens.player]) expect((await server.request('GET seat', old)).status).toBe(403)
})

test('a personal code opens its own seat, until another is made, and is in no export', async () => {
  const server = await launch()
  const { id, seat, tokens } = await evening(server)
  const { code } = await server.call('POST seat/code', tokens.player)
  expect(code).toMatch(/^\w{4}(-\w{4}){3}$/)
  expect(await server.call('GET seat', code)).toEqual({
    id,
    name: 'Le Gué',
    game: 'toy',
    seat: { id: seat, name: 'Léa' },
  })
  const phone = await server.sit((await server.call('POST seat/open', code)).token)
  expect(phone.view.seat).toMatchObject({ id: seat, admitted: true })
  expect(JSON.stringify(await server.call(`GET campaigns/${id}/file`, server.host))).not.toContain(code)
  await server.call('POST seat/code', tokens.player)
  expect((await server.request('POST seat/open', code)).status).toBe(403)
})
