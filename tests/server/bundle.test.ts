import { expect, test } from 'vitest'
import { evening, launch } from './testing.ts'

const pagesOf = (count) =>
  Array.from({ length: count }, (_, at) => ({ key: `p${at}`, title: `Page ${at}`, text: 'a'.repeat(200_000) }))

test('a bundle that no socket would take reaches the GM alone, and one over the limit changes nothing', async () => {
  const server = await launch()
  const { gm, tokens } = await evening(server)
  const player = await server.sit(tokens.player)
  const pagesIn = ({ view }) =>
    Object.keys(view)
      .filter((key) => key.startsWith('page:'))
      .sort()

  const { counts, things } = await server.call('POST bundle', tokens.gm, { pages: pagesOf(10) })
  expect(counts).toEqual({ added: 10, updated: 0, kept: 0, same: 0 })
  expect((await server.request('POST bundle', tokens.gm, { pages: pagesOf(170) })).status).toBe(413)
  for (const seat of [gm, player]) await seat.command('say', { text: 'Done' })
  expect([pagesIn(gm), pagesIn(player)]).toEqual([things.map(({ id }) => `page:${id}`).sort(), []])
})
