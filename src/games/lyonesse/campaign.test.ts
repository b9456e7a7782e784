import { describe, expect, it } from 'vitest'
import { swordsman, tableOf } from './testing.ts'
import { DAY, WEEK } from './time/calendar.ts'

describe('absences and groups', () => {
  /** 10 − 4 + 3: nine days to heal. */
  function wounded() {
    const t = tableOf({ a: swordsman('d6'), b: swordsman('d6'), c: swordsman('d6') })
    t.send('wound', { who: 'a', value: 3 }, [4])
    return t
  }

  it.each([
    [false, 9],
    [true, 4],
  ])('LYO-36 after five days away (catching up: %s), %i are left', (catchUp, days) => {
    const t = wounded()
    t.send('setAside', { who: 'a' })
    t.advance(5 * DAY)
    t.send('bringBack', { id: 'a', catchUp })
    t.advance(days * DAY - 1)
    expect(t.wounds('a')).toEqual([3])
    t.advance(1)
    expect(t.wounds('a')).toEqual([])
  })

  it('LYO-36 lets a group heal while the others fight', () => {
    const t = wounded().inFight({ ours: ['b'], theirs: ['c'] })
    const now = t.now()
    t.send('setGroup', { id: 'camp', name: 'Camp', party: ['a'] })
    t.send('advanceGroup', { group: 'camp', seconds: 8 * DAY })
    expect(t.wounds('a')).toEqual([3])
    t.send('advanceGroup', { group: 'camp', seconds: DAY })
    t.round([1, 1])
    expect([t.wounds('a'), t.now()]).toEqual([[], now + 10])
  })

  it('LYO-15 ends a study whose master is away', () => {
    const t = tableOf({ a: {}, master: { aptitudes: { trade: 'd8' } } })
    t.send('study', { who: 'a', aptitude: 'trade', target: 'master' })
    t.send('setAside', { who: 'master' })
    t.advance(WEEK)
    expect(t.baseDie('a', 'trade')).toBe('d4')
  })

  it.each([
    ['setAside', {}, 'a'],
    ['changeSide', { side: 'ours' }, 'a b'],
  ])('LYO-19 pairs the fighters anew after %s', (type, args, opponents) => {
    const t = tableOf({ a: swordsman('d8'), b: swordsman('d6'), c: swordsman('d8') }).inFight()
    t.round([1, 1, 1, 1])
    t.send(type, { who: 'b', ...args })
    const pairs = t.pairs()
    expect(pairs).toEqual(opponents.split(' ').map((id) => `${id}+c`))
  })
})
