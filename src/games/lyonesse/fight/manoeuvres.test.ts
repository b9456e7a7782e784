import { describe, expect, it } from 'vitest'
import { Bench, diceOf, eventOf, swordsman, typesOf } from '../testing.ts'

const wily = (changes = {}) =>
  swordsman('d12', { resources: { body: 3, wits: 3 }, ...changes, aptitudes: { feint: 'd4', ...changes.aptitudes } })
function duel({ a = wily(), b = swordsman('d8'), holder = '', settings = {}, ...others } = {}) {
  const bench = new Bench({ a, b, ...others }, settings).start()
  if (holder) bench.do('setPair', { who: holder, target: holder === 'a' ? 'b' : 'a', state: 'advantage' })
  return bench
}
const tries = (bench, kind, more = {}) => bench.do('manoeuvre', { who: 'a', kind, ...more })
const refusalOf = (bench, kind, more = {}) => bench.refusal('manoeuvre', { who: 'a', kind, ...more })
const shrug = [9, 1]

describe('LYO-27 what each manoeuvre requires', () => {
  it.each([
    ['flee', {}, 'fleeNeedsAdvantage'],
    ['flee', { holder: 'a', c: swordsman('d6') }, 'fleeNeedsAdvantage'],
    ['flee', { holder: 'a', a: wily({ pool: 0 }) }, 'poolShort'],
    ['disarm', {}, 'disarmNeedsAdvantage'],
    ['disarm', { holder: 'a', a: wily({ aptitudes: { sword: 'd10' } }) }, 'disarmNeedsD12'],
    ['disarm', { holder: 'a', c: swordsman('d6') }, 'disarmNeedsD12'],
    ['disarm', { holder: 'a', b: swordsman('d6', { equipment: { main: 'fangs' } }) }, 'nothingToDisarm'],
    ['disarm', { holder: 'a', a: wily({ pool: 3 }) }, 'poolShort'],
    ['feint', { holder: 'a' }, 'feintWithAdvantage'],
    ['feint', { a: wily({ equipment: { main: null } }) }, 'feintNeedsWeapon'],
    ['feint', { a: wily({ aptitudes: { feint: 'none' } }) }, 'onlyElementary'],
    ['feint', { holder: 'b' }, 'accepted'],
  ])('%s, case %#', (kind, setting, expected) => {
    expect(refusalOf(duel(setting), kind, { target: 'b' })).toBe(expected)
  })

  it('counts the cost and the points together against the pool, and only the points against the caps', () => {
    expect(refusalOf(duel(), 'feint', { points: 2 })).toBe('accepted')
    expect(refusalOf(duel(), 'feint', { points: 3 })).toBe('overHalfDie')
    expect(refusalOf(duel({ a: wily({ pool: 5 }) }), 'feint', { points: 2 })).toBe('poolShort')
  })

  it('can be declared along with a split and points, and is checked all the same', () => {
    const bench = duel({ c: swordsman('d6') })
    const plan = { who: 'a', split: { b: 'd8', c: 'd4' }, tricks: { c: 'feint' } }
    expect(bench.refusal('declare', { ...plan, points: { b: 3 } })).toBe('poolShort')
    expect(bench.refusal('declare', { ...plan, split: { b: 'whole' } })).toBe('feintUnfaced')
    bench.do('declare', { ...plan, points: { b: 2 } })
    expect([diceOf(bench.round([1, 3, 2, 2])), bench.sheet('a').pool]).toEqual([[8, 8, 4, 6], 0])
  })

  it('costs nothing if it is taken back', () => {
    const bench = duel()
    tries(bench, 'feint', { points: 1 })
    tries(bench, 'none')
    expect([diceOf(bench.round([1, 1])), bench.sheet('a').pool]).toEqual([[12, 8], 6])
  })
})

describe('LYO-27, LYO-28 fleeing', () => {
  it('costs its point and the advantage when it fails', () => {
    const bench = duel({ holder: 'a' })
    tries(bench, 'flee')
    expect(diceOf(bench.round([2, 5]))).toEqual([6, 8])
    expect([bench.sheet('a').pool, bench.holder('a', 'b')]).toEqual([5, 'b'])
  })

  it('takes one payment and one roll that beats everyone', () => {
    const bench = duel({ holder: 'a', c: swordsman('d6') })
    bench.do('setPair', { who: 'a', target: 'c', state: 'advantage' })
    tries(bench, 'flee')
    bench.round([5, 4, 5])
    expect([bench.sheet('a').pool, bench.holder('a', 'b'), bench.holder('a', 'c')]).toEqual([5, 'a', 'a'])
    tries(bench, 'flee', { points: 1 })
    expect(typesOf(bench.round([5, 4, 5])).slice(-3)).toEqual(['fled', 'fightEnded', 'victory'])
    expect(bench.sheet('a').pool).toBe(3)
  })

  it('is free for someone whom nobody engages', () => {
    const bench = duel()
    bench.do('keepApart')
    tries(bench, 'flee')
    expect([typesOf(bench.round([])).at(-2), bench.sheet('a').pool]).toEqual(['fightEnded', 6])
  })

  it('is dropped unpaid if someone new closes in', () => {
    const bench = duel({ holder: 'a' })
    tries(bench, 'flee')
    bench.do('addCharacters', { characters: [{ id: 'c', name: 'c', role: 'foe', sheet: swordsman('d6') }] })
    bench.do('joinFight', { fight: bench.fight.id, who: 'c', side: 'theirs' })
    expect(typesOf(bench.round([1, 1, 1, 1]))).toContain('manoeuvreDropped')
    expect(bench.sheet('a').pool).toBe(6)
  })
})

it('LYO-27, LYO-28 disarms with Dexterity, keeps the advantage, and leaves the weapon to the GM', () => {
  const bench = duel({ holder: 'a' })
  tries(bench, 'disarm')
  expect(diceOf(bench.round([5, 4]))).toEqual([6, 8])
  expect([bench.sheet('a').pool, bench.holder('a', 'b')]).toEqual([2, 'a'])
  expect(eventOf(bench.round([1, 4]), 'compared').against).toBe(1)
  bench.do('rearm', { who: 'b' })
  expect(eventOf(bench.round([4, 4]), 'compared').against).toBe(4)
})

describe('LYO-27, LYO-28 feinting', () => {
  it('hits at once with the margin, and leaves nobody with the advantage', () => {
    const bench = duel({ holder: 'b' })
    tries(bench, 'feint')
    expect(eventOf(bench.round([4, 2, ...shrug]), 'struck')).toMatchObject({ who: 'b', margin: 2 })
    expect([bench.sheet('a').pool, bench.holder('a', 'b')]).toEqual([2, null])
  })

  it('can take the advantage instead', () => {
    const bench = duel({ settings: { feintEffect: 'advantage' } })
    tries(bench, 'feint')
    bench.round([4, 2])
    expect(bench.holder('a', 'b')).toBe('a')
  })

  it('counts the opponent’s shield and not the actor’s, and changes nothing on a tie', () => {
    const shielded = { aptitudes: { shield: 'd6' }, equipment: { off: 'shield' } }
    const bench = duel({ a: wily(shielded), b: swordsman('d8', shielded), holder: 'b' })
    tries(bench, 'feint')
    expect(eventOf(bench.round([3, 2]), 'compared')).toMatchObject({ total: 3, against: 3 })
    expect([bench.sheet('a').pool, bench.holder('a', 'b')]).toEqual([2, 'b'])
  })

  it('is an exchange lost when it fails', () => {
    const bench = duel({ holder: 'b' })
    tries(bench, 'feint')
    expect(eventOf(bench.round([1, 4, ...shrug], ['none']), 'struck')).toMatchObject({ who: 'a', margin: 3 })
  })

  it('is dropped unpaid when the holder of the advantage manoeuvres', () => {
    for (const kind of ['disarm', 'flee']) {
      const bench = duel({ b: wily(), holder: 'b' })
      tries(bench, 'feint')
      bench.do('manoeuvre', { who: 'b', kind })
      expect(diceOf(bench.round([3, 3]))).toEqual([6, 12])
      expect(bench.sheet('a').pool).toBe(6)
    }
  })

  it('is paid by both and rolled against the other’s, when nobody has the advantage', () => {
    const bench = duel({ b: wily() })
    tries(bench, 'feint')
    bench.do('manoeuvre', { who: 'b', kind: 'feint' })
    expect(eventOf(bench.round([1, 3, ...shrug]), 'struck')).toMatchObject({ who: 'a', margin: 2 })
    expect([bench.sheet('a').pool, bench.sheet('b').pool]).toEqual([2, 2])
  })
})
