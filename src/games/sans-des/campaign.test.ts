import { expect, it } from 'vitest'
import { HOUR } from '../../engine/time/calendar.ts'
import { tableOf } from './testing.ts'

it('SAN-21 grants points to the party, and each player spends their own', () => {
  const t = tableOf({ adam: { strength: 30 }, eve: {} })
  const seat = t.seat('adam')
  t.send('grantPoints', { party: ['adam', 'eve'], amount: 1 })
  expect(t.by(seat).refusal('spendPoint', { who: 'adam', characteristic: 'strength' })).toBe('atHighest')
  t.by(seat).send('spendPoint', { who: 'adam', characteristic: 'endurance' })
  expect([t.hitPoints('adam'), t.sheet('adam').experience, t.sheet('eve').experience]).toEqual([21, 0, 1])
  expect(t.by(seat).refusal('spendPoint', { who: 'adam', characteristic: 'endurance' })).toBe('noPoints')
  expect(t.refusal('grantPoints', { party: ['eve'], amount: 1000 })).toBe('tooManyPoints')
})

it.each([
  [false, 12, 7],
  [true, 7, 2],
])('SAN-30 keeps the spare time of a rest through an absence (catching up: %s)', (catchUp, back, later) => {
  const t = tableOf({ adam: { wounds: 12 }, eve: {} })
  t.advance(5 * HOUR)
  t.send('setAside', { who: 'adam' })
  t.advance(8 * HOUR)
  t.send('bringBack', { id: 'adam', catchUp })
  t.advance(3 * HOUR - 1)
  expect(t.sheet('adam').wounds).toBe(back)
  t.advance(1)
  expect(t.sheet('adam').wounds).toBe(later)
})

it.each([
  [false, 3],
  [true, 9],
])('SAN-11 holds a poison back for someone who is away (catching up: %s)', (catchUp, wounds) => {
  const t = tableOf({ adam: {}, eve: {} })
  t.send('addEffect', { who: 'adam', hazard: 'poison' })
  t.advance(10)
  t.send('setAside', { who: 'adam' })
  t.advance(HOUR)
  t.send('bringBack', { id: 'adam', catchUp })
  expect(t.sheet('adam').wounds).toBe(wounds)
  t.advance(20)
  expect(t.sheet('adam')).toMatchObject({ wounds: 9, effects: {} })
})

it('SAN-30 lets one group rest while the others fight', () => {
  const t = tableOf({ adam: { wounds: 12 }, eve: { wounds: 12 }, foe: {} })
  t.startFight('eve', 'foe')
  t.send('setGroup', { id: 'camp', name: 'Camp', party: ['adam'] })
  for (const _half of [1, 2]) t.send('advanceGroup', { group: 'camp', seconds: 4 * HOUR })
  expect([t.sheet('adam').wounds, t.sheet('eve').wounds, t.sheet('eve').activity]).toEqual([7, 12, 'fighting'])
  const { now } = t.context().clock
  t.send('playTurn')
  expect(t.now()).toBe(now + 10)
})

it.each([
  ['changeSide', { side: 'one' }],
  ['setAside', {}],
])('SAN-23 spares a declared target after %s', (type, args) => {
  const t = tableOf({ adam: { weapons: ['dagger'] }, first: {}, second: { role: 'foe' } })
  t.startFight('adam', ['first', 'second'])
  t.send('declare', { who: 'adam', target: 'first' })
  t.send(type, { who: 'first', ...args })
  expect(t.send('playTurn').types).toContain('turnBegins')
  if (type === 'setAside') t.send('bringBack', { id: 'first' })
  expect([t.sheet('first').wounds, t.sheet('second').wounds]).toEqual([0, 3])
})
