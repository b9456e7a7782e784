import { expect, test } from 'vitest'
import { shareStretch } from './timeline.ts'
import { duesOf, shiftTimers } from './timers.ts'

const sheet = () => ({
  id: 'a',
  wakesAt: 0,
  diesAt: null,
  fire: null,
  cut: { at: 20 },
  restsSince: 5,
  ateAt: 1,
  metAt: 2,
})

function list(character, add) {
  add(character, 'wakesAt', 'wake')
  add(character, 'diesAt', 'death')
  add(character.fire, 'at', 'burn')
  add(character.cut, 'at', 'bleed', { id: 'cut' })
  add(character, 'restsSince', 'heal', { at: () => character.restsSince + 60 })
  add(character, 'ateAt', 'hunger', { at: () => null })
  add(character, 'metAt')
}

test('what is set and has a kind falls due, at its stored time or at the one that is given', () => {
  expect(duesOf([sheet()], list, ['bleed', 'heal', 'wake', 'death', 'burn', 'hunger'])).toEqual([
    { at: 0, order: 2, kind: 'wake', who: 'a' },
    { at: 20, order: 0, kind: 'bleed', who: 'a', id: 'cut' },
    { at: 65, order: 1, kind: 'heal', who: 'a' },
  ])
})

test('every time that is set moves with the date, due or not', () => {
  const character = sheet()
  shiftTimers([character], list, 100)
  expect(character).toEqual({ ...sheet(), wakesAt: 100, cut: { at: 120 }, restsSince: 105, ateAt: 101, metAt: 102 })
})

test.each([
  ['another worker shares the stretch that has just ended', 60, 'b', 60, true, { from: 0, to: 60, by: ['a', 'b'] }],
  ['the same worker does not', 60, 'a', 60, false, { from: 60, to: 120, by: ['a'] }],
  ['nor does longer work', 60, 'b', 61, false, { from: 60, to: 121, by: ['b'] }],
  ['nor later work', 61, 'b', 1, false, { from: 61, to: 62, by: ['b'] }],
])('%s', (_, now, who, seconds, isShared, stretch) => {
  const world = { stretch: { from: 0, to: 60, by: ['a'] } }
  expect([shareStretch(world, now, who, seconds), world.stretch]).toEqual([isShared, stretch])
})
