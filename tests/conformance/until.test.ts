import { expect, test } from 'vitest'
import { loadGame } from '../../src/games/index.ts'
import { testKit } from '../../src/games/testing.ts'

const HOUR = 3600

async function tableAt(id, time) {
  const game = await loadGame(id)
  const { testTable } = await testKit(game)
  return testTable({ a: { template: Object.keys(game.sheet.templates)[0] } }, { time, seed: 1 })
}

// In hours of 60 minutes, from the start of the first day.
test.each([
  ['reve-de-dragon', 3, { dawn: 24, dusk: 16, lyre: 12, siren: 26 }],
  ['reve-de-dragon', 0, { dawn: 24, ship: 24, sleepingCastle: 22 }],
  ['redon', 8, { dawn: 30, dusk: 22, 14: 14 }],
  ['lyonesse', 8, { dawn: 30, dusk: 20, '8:00': 32 }],
  ['terres-indecises', 5, { dawn: 6, dusk: 20, '0:00': 24 }],
  ['sans-des', 21, { dawn: 30, dusk: 44, '21:30': 21.5 }],
])('%s, from hour %i: time passes until the next such hour, and is undone', async (id, from, arrivals) => {
  const t = await tableAt(id, from * HOUR)
  for (const [until, arrival] of Object.entries(arrivals)) {
    t.send('advance', { until }, null)
    expect(t.now(), until).toBe(arrival * HOUR)
    t.live('undo')
  }
})

test('a group counts from its own hour', async () => {
  const t = await tableAt('lyonesse', 8 * HOUR)
  t.live('setGroup', { id: 'g', name: 'Scouts', party: ['a'] })
  t.send('advanceGroup', { group: 'g', until: 21 }, null)
  const events = t.send('advanceGroup', { group: 'g', until: 'dawn' }, null)
  expect(events.first('groupTimePasses').span.list).toEqual([{ key: 'unit.hour', params: { count: 9 } }])
})

test('an unknown hour is refused, as are both a span and an hour, or neither', async () => {
  const [named, counted] = [await tableAt('reve-de-dragon', 0), await tableAt('redon', 0)]
  expect(named.refusal('advance', { until: 14 })).toBe('unknownHour')
  for (const until of ['lyre', 24, '9:60', 'constructor'])
    expect(counted.refusal('advance', { until })).toBe('unknownHour')
  for (const args of [{}, { until: 'dawn', seconds: 6 }]) expect(named.refusal('advance', args)).toBe('spanOrHour')
})
