import { expect, test } from 'vitest'
import { game } from './index.ts'
import { dreamer, like, tableOf } from './testing.ts'
import { DAY, HOUR, ROUND } from './time/calendar.ts'

const seeded = { seed: 1 }
const bleeding = like({ wounds: { cut: { grade: 'serious' } } })
const scratched = like({ wounds: { cut: { grade: 'light' } } })

test('a paper character is typed over a blank sheet', () => {
  expect(game.sheet.schema.parse({ id: 'a', name: 'A' })).toMatchObject({ kind: 'person', life: 10 })
  const t = tableOf({ a: {} })
  t.edit('a', {
    'characteristics.size': 14,
    'xp.bow': 3,
    'archetype.bow': 4,
    'wounds.cut': { grade: 'light' },
    'ownSkills.pottery.level': 2,
    purse: 7,
  })
  expect(t.sheet('a')).toMatchObject({ life: 12, xp: { bow: 3 }, ownSkills: { pottery: { level: 2 } }, purse: 7 })
})

test('RDD-51 someone set aside does not bleed, and bleeds again on their return', () => {
  const t = tableOf({ a: bleeding, b: like() }, seeded)
  t.live('setAside', { who: 'a' })
  t.live('advance', { seconds: 2 * DAY })
  t.live('bringBack', { id: 'a', catchUp: false })
  expect([t.sheet('a').endurance, t.wounds('a')[0].age]).toEqual([25, 0])
  t.advance(3 * ROUND)
  expect(t.sheet('a').endurance).toBe(23)
})

test('RDD-66 someone who catches up lives each dawn once, and nobody else does', () => {
  const t = tableOf({ a: scratched, b: scratched }, seeded)
  t.live('advance', { seconds: DAY + HOUR })
  t.live('setAside', { who: 'a' })
  t.live('advance', { seconds: 3 * DAY })
  const world = t.table.entities.get('world')
  t.live('bringBack', { id: 'a', catchUp: true })
  expect([t.wounds('a')[0].age, t.wounds('b')[0].age, t.table.entities.get('world')]).toEqual([4, 4, world])
})

test('RDD-66 a group’s own days pass for its members alone', () => {
  const t = tableOf({ a: scratched, b: scratched }, seeded)
  t.live('setGroup', { id: 'camp', name: 'Camp', party: ['a'] })
  t.live('advanceGroup', { group: 'camp', seconds: 2 * DAY })
  expect([t.now(), t.wounds('a')[0].age, t.wounds('b')[0].age]).toEqual([0, 2, 0])
  t.live('disbandGroup', { group: 'camp', catchUp: true })
  expect([t.wounds('a')[0].age, t.wounds('b')[0].age]).toEqual([2, 2])
})

test('RDD-59 a lost half-dream is still in the same cell after an absence', () => {
  const t = tableOf({ a: dreamer('E3'), b: like() }, seeded)
  t.send('placeHalfDream', { who: 'a', cell: 'H10', lost: true })
  t.live('setAside', { who: 'a' })
  t.live('advance', { seconds: DAY })
  t.live('bringBack', { id: 'a', catchUp: true })
  t.send('placeHalfDream', { who: 'a' })
  expect(t.sheet('a').halfDream.cell).toBe('H10')
})

test('RDD-27 a turncoat keeps their turn and gets no other, and a fight goes on without its absent', () => {
  const t = tableOf({ a: like(), b: like(), c: like(), d: like() })
  t.send('startFight', { sides: { left: ['a'], right: ['b', 'c', 'd'] } })
  for (const who of ['c', 'd']) t.send('declare', { who, intention: 'none' })
  t.send('declare', { who: 'a', intention: 'fight', target: 'b' })
  t.send('beginRound', {}, [6, 1])
  t.send('changeSide', { who: 'b', side: 'left' })
  expect(t.fight()).toMatchObject({ turn: 'a', queue: ['b'], fighters: { a: { intention: { target: 'c' } } } })
  t.send('setAside', { who: 'c' })
  t.send('attack', { who: 'a' }, [90])
  expect(t.fight()).toMatchObject({ turn: 'b', fighters: { b: { intention: { target: 'd' } } } })
  t.send('changeSide', { who: 'a', side: 'right' })
  expect(t.fight().queue).toEqual([])
})
