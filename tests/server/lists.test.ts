import { expect, test } from 'vitest'
import { evening, launch, refusal } from './testing.ts'

const counter = (name, more) => ({ entry: { name, start: 0, min: 0, max: 10 }, ...more })

test('a pack that no socket takes is imported backstage, and replaces what it names', async () => {
  const server = await launch()
  const { gm, player, tokens } = await evening(server)
  await gm.command('setContent', {
    kind: 'houseCounters',
    id: 'c0',
    entry: { name: 'Old' },
    secret: 'Kept',
    offered: false,
  })
  await player.news()
  const description = 'x'.repeat(1200)
  const houseCounters = Object.fromEntries(
    Array.from({ length: 2000 }, (_, at) => [`c${at}`, counter('New', { description })]),
  )
  await server.call('POST content', tokens.gm, { content: { houseCounters }, offered: false })
  await gm.news()
  expect(gm.view.content.houseCounters.c0).toEqual(counter('New', { description, secret: 'Kept', backstage: true }))
  expect(await player.news()).toEqual([])
})

test('a new campaign starts with a copy of another’s lists, if it is of the same game', async () => {
  const server = await launch()
  const { id, gm } = await evening(server)
  await gm.command('setContent', { kind: 'houseCounters', id: 'fame', entry: { name: 'Fame' } })
  await gm.command('setContent', {
    kind: 'houseCounters',
    id: 'doom',
    entry: { name: 'Doom' },
    secret: 'Soon',
    offered: false,
  })
  const { token } = await server.call('POST campaigns', server.host, { game: 'toy', name: 'Next', listsOf: id })
  expect((await server.sit(token)).view.content).toEqual({
    houseCounters: { fame: counter('Fame'), doom: counter('Doom', { secret: 'Soon', backstage: true }) },
  })
  const other = await server.request('POST campaigns', server.host, { game: 'redon', name: 'Next', listsOf: id })
  expect(other.body).toMatchObject(refusal('packOtherGame'))
})

test('an entry that is removed leaves its place in a full list', async () => {
  const server = await launch()
  const { gm, tokens } = await evening(server)
  const kind = 'houseCounters'
  const pack = (ids) => ({ content: { [kind]: Object.fromEntries(ids.map((id) => [id, counter(id)])) } })
  await server.call('POST content', tokens.gm, pack(Array.from({ length: 2000 }, (_, at) => `c${at}`)))
  expect(await gm.attempt('setContent', { kind, entry: { name: 'More' } })).toMatchObject(refusal('tooManyEntries'))
  for (const id of ['c0', 'c1', 'c2']) await gm.command('retireContent', { kind, id })
  await gm.command('setContent', { kind, entry: { name: 'Typed' } })
  await server.call('POST content', tokens.gm, pack(['packed']))
  await server.call('POST bundle', tokens.gm, pack(['bundled']))
  expect(await gm.attempt('restoreContent', { kind, id: 'c0' })).toMatchObject(refusal('tooManyEntries'))
})
