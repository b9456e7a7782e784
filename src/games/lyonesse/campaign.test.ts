import { describe, expect, it } from 'vitest'
import { contextOf } from '../../engine/entities.ts'
import { goods } from './gear/goods.ts'
import { Bench, eventOf, maelis, swordsman, typesOf } from './testing.ts'
import { DAY, MINUTE, WEEK } from './time/calendar.ts'

const held = (bench, ...party) =>
  party
    .flatMap((who) => goods.carried(bench.sheet(who), contextOf(bench.table.entities)))
    .flatMap(({ thing, count }) => Array(count).fill(Object.values(thing).join('')))
    .sort()

describe('belongings', () => {
  it('loses and duplicates nothing through loot, and fills only the free places', () => {
    const bench = new Bench({ a: maelis({ belongings: { rope: { name: 'rope', count: 2 } } }), b: swordsman('d6') })
    bench.do('loot', { party: ['a'], target: 'b' })
    expect(held(bench, 'a')).toEqual([])
    expect(held(bench, 'b')).toEqual(['arrow', 'leather', 'rope', 'rope', 'shield', 'sword', 'sword'])
    expect(bench.sheet('b')).toMatchObject({
      purse: 15,
      equipment: { main: 'sword', off: 'shield', armour: 'leather', missiles: ['arrow'] },
    })
  })

  it('LYO-18 swaps a bought weapon for the one in hand, at the GM’s price', () => {
    const bench = new Bench({ a: swordsman('d10', { purse: 9 }) })
    bench.do('setContent', { kind: 'weapon', id: 'flail', entry: { speciality: 'flail', price: 4 } })
    bench.do('buy', { who: 'a', ware: 'weapon:flail' })
    const [belonging] = Object.keys(bench.sheet('a').belongings)
    expect(bench.refusal('equip', { who: 'a', slot: 'armour', belonging })).toBe('cannotEquip')
    bench.do('equip', { who: 'a', slot: 'main', belonging })
    expect(bench.sheet('a')).toMatchObject({ purse: 5, equipment: { main: 'flail' } })
    expect(held(bench, 'a')).toEqual(['flail', 'sword'])
  })

  it('LYO-28 keeps fangs on the wolf, and a lost weapon from its owner until they are down', () => {
    const bench = new Bench({
      a: swordsman('d6', { disarmed: { main: true } }),
      wolf: { equipment: { main: 'fangs' } },
    })
    expect(held(bench, 'a', 'wolf')).toEqual([])
    expect(bench.refusal('equip', { who: 'a', slot: 'main' })).toBe('weaponLost')
    expect(bench.refusal('equip', { who: 'wolf', slot: 'main' })).toBe('cannotEquip')
    bench.edit('a', 'status', 'dead')
    expect(held(bench, 'a')).toEqual(['sword'])
  })
})

describe('house rules', () => {
  it('LYO-05 adds a condition to the rolls of its kind alone', () => {
    const house = { conditions: { drunk: { name: 'Drunk', value: -2, on: ['melee'] } } }
    const bench = new Bench({ a: swordsman('d8', { house }), b: swordsman('d8') })
    expect(typesOf(bench.do('check', { who: 'a', aptitude: 'strength', difficulty: 2 }, [3]))).toContain('succeeded')
    expect(eventOf(bench.start().round([5, 4]), 'compared')).toMatchObject({ total: 3, against: 4 })
  })

  it.each([
    ['applies', [1], 'dead'],
    ['spared', [1, 4], 'outOfAction'],
  ])('LYO-33 asks before a death: %s', (choice, dice, status) => {
    const bench = new Bench({ a: swordsman('d6') }, { askBeforeDeath: true })
    bench.do('wound', { who: 'a', destiny: true }, dice, [choice])
    expect(bench.sheet('a').status).toBe(status)
    expect(bench.sheet('a').afterEffectsPending !== null).toBe(choice === 'spared')
  })

  it('LYO-44 LYO-45 gives air to the drowned and a last die to the old, when they are spared', () => {
    const old = { age: 89, aptitudes: { resistance: 'd4-1' } }
    const bench = new Bench({ a: swordsman('d6', { status: 'outOfAction' }), old }, { askBeforeDeath: true })
    bench.do('drown', { who: 'a' })
    bench.wait(MINUTE, [1], ['spared'])
    bench.do('growOlder', { who: 'old', years: 1 }, [], ['spared'])
    expect(bench.sheet('a')).toMatchObject({ status: 'outOfAction', breath: null })
    expect([bench.sheet('old').status, bench.baseDie('old', 'resistance')]).toEqual(['active', 'd4-1'])
  })
})

describe('absences and groups', () => {
  /** 10 − 4 + 3: nine days to heal. */
  function wounded() {
    const bench = new Bench({ a: swordsman('d6'), b: swordsman('d6'), c: swordsman('d6') })
    bench.do('wound', { who: 'a', value: 3 }, [4])
    return bench
  }

  it.each([
    [false, 9],
    [true, 4],
  ])('LYO-36 after five days away (catching up: %s), %i are left', (catchUp, days) => {
    const bench = wounded()
    bench.do('setAside', { who: 'a' })
    bench.wait(5 * DAY)
    bench.do('bringBack', { id: 'a', catchUp })
    bench.wait(days * DAY - 1)
    expect(bench.wounds('a')).toEqual([3])
    bench.wait(1)
    expect(bench.wounds('a')).toEqual([])
  })

  it('LYO-36 lets a group heal while the others fight', () => {
    const bench = wounded().start({ ours: ['b'], theirs: ['c'] })
    const { now } = bench
    bench.do('setGroup', { id: 'camp', name: 'Camp', party: ['a'] })
    bench.do('advanceGroup', { group: 'camp', seconds: 8 * DAY })
    expect(bench.wounds('a')).toEqual([3])
    bench.do('advanceGroup', { group: 'camp', seconds: DAY })
    bench.round([1, 1])
    expect([bench.wounds('a'), bench.now]).toEqual([[], now + 10])
  })

  it('LYO-15 ends a study whose master is away', () => {
    const bench = new Bench({ a: {}, master: { aptitudes: { trade: 'd8' } } })
    bench.do('study', { who: 'a', aptitude: 'trade', target: 'master' })
    bench.do('setAside', { who: 'master' })
    bench.wait(WEEK)
    expect(bench.baseDie('a', 'trade')).toBe('d4')
  })

  it.each([
    ['setAside', {}, 'a'],
    ['changeSide', { side: 'ours' }, 'a b'],
  ])('LYO-19 pairs the fighters anew after %s', (type, args, opponents) => {
    const bench = new Bench({ a: swordsman('d8'), b: swordsman('d6'), c: swordsman('d8') }).start()
    bench.round([1, 1, 1, 1])
    bench.do(type, { who: 'b', ...args })
    const pairs = bench.pairs
    expect(pairs).toEqual(opponents.split(' ').map((id) => `${id}+c`))
  })
})
