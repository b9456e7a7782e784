import { describe, expect, it } from 'vitest'
import { swordsman, tableOf } from '../testing.ts'

const wily = (changes = {}) =>
  swordsman('d12', { resources: { body: 3, wits: 3 }, ...changes, aptitudes: { feint: 'd4', ...changes.aptitudes } })
function duel({ a = wily(), b = swordsman('d8'), holder = '', settings = {}, ...others } = {}) {
  const t = tableOf({ a, b, ...others }, { settings }).inFight()
  if (holder) t.send('setPair', { who: holder, target: holder === 'a' ? 'b' : 'a', state: 'advantage' })
  return t
}
const tries = (t, kind, more = {}) => t.send('manoeuvre', { who: 'a', kind, ...more })
const refusalOf = (t, kind, more = {}) => t.refusal('manoeuvre', { who: 'a', kind, ...more })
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
    const t = duel({ c: swordsman('d6') })
    const plan = { who: 'a', split: { b: 'd8', c: 'd4' }, tricks: { c: 'feint' } }
    expect(t.refusal('declare', { ...plan, points: { b: 3 } })).toBe('poolShort')
    expect(t.refusal('declare', { ...plan, split: { b: 'whole' } })).toBe('feintUnfaced')
    t.send('declare', { ...plan, points: { b: 2 } })
    expect([t.round([1, 3, 2, 2]).sides, t.sheet('a').pool]).toEqual([[8, 8, 4, 6], 0])
  })

  it('costs nothing if it is taken back', () => {
    const t = duel()
    tries(t, 'feint', { points: 1 })
    tries(t, 'none')
    expect([t.round([1, 1]).sides, t.sheet('a').pool]).toEqual([[12, 8], 6])
  })
})

describe('LYO-27, LYO-28 fleeing', () => {
  it('costs its point and the advantage when it fails', () => {
    const t = duel({ holder: 'a' })
    tries(t, 'flee')
    expect(t.round([2, 5]).sides).toEqual([6, 8])
    expect([t.sheet('a').pool, t.holder('a', 'b')]).toEqual([5, 'b'])
  })

  it('takes one payment and one roll that beats everyone', () => {
    const t = duel({ holder: 'a', c: swordsman('d6') })
    t.send('setPair', { who: 'a', target: 'c', state: 'advantage' })
    tries(t, 'flee')
    t.round([5, 4, 5])
    expect([t.sheet('a').pool, t.holder('a', 'b'), t.holder('a', 'c')]).toEqual([5, 'a', 'a'])
    tries(t, 'flee', { points: 1 })
    expect(t.round([5, 4, 5]).types.slice(-3)).toEqual(['fled', 'fightEnded', 'victory'])
    expect(t.sheet('a').pool).toBe(3)
  })

  it('is free for someone whom nobody engages', () => {
    const t = duel()
    t.send('keepApart')
    tries(t, 'flee')
    expect([t.round([]).types.at(-2), t.sheet('a').pool]).toEqual(['fightEnded', 6])
  })

  it('is dropped unpaid if someone new closes in', () => {
    const t = duel({ holder: 'a' })
    tries(t, 'flee')
    t.send('addCharacters', { characters: [{ id: 'c', name: 'c', role: 'foe', sheet: swordsman('d6') }] })
    t.send('joinFight', { fight: t.fight().id, who: 'c', side: 'theirs' })
    expect(t.round([1, 1, 1, 1]).types).toContain('manoeuvreDropped')
    expect(t.sheet('a').pool).toBe(6)
  })
})

it('LYO-27, LYO-28 disarms with Dexterity, keeps the advantage, and leaves the weapon to the GM', () => {
  const t = duel({ holder: 'a' })
  tries(t, 'disarm')
  expect(t.round([5, 4]).sides).toEqual([6, 8])
  expect([t.sheet('a').pool, t.holder('a', 'b')]).toEqual([2, 'a'])
  expect(t.round([1, 4]).first('compared').against).toBe(1)
  t.send('rearm', { who: 'b' })
  expect(t.round([4, 4]).first('compared').against).toBe(4)
})

describe('LYO-27, LYO-28 feinting', () => {
  it('hits at once with the margin, and leaves nobody with the advantage', () => {
    const t = duel({ holder: 'b' })
    tries(t, 'feint')
    expect(t.round([4, 2, ...shrug]).first('struck')).toMatchObject({ who: 'b', margin: 2 })
    expect([t.sheet('a').pool, t.holder('a', 'b')]).toEqual([2, null])
  })

  it('can take the advantage instead', () => {
    const t = duel({ settings: { feintEffect: 'advantage' } })
    tries(t, 'feint')
    t.round([4, 2])
    expect(t.holder('a', 'b')).toBe('a')
  })

  it('counts the opponent’s shield and not the actor’s, and changes nothing on a tie', () => {
    const shielded = { aptitudes: { shield: 'd6' }, equipment: { off: 'shield' } }
    const t = duel({ a: wily(shielded), b: swordsman('d8', shielded), holder: 'b' })
    tries(t, 'feint')
    expect(t.round([3, 2]).first('compared')).toMatchObject({ total: 3, against: 3 })
    expect([t.sheet('a').pool, t.holder('a', 'b')]).toEqual([2, 'b'])
  })

  it('is an exchange lost when it fails', () => {
    const t = duel({ holder: 'b' })
    tries(t, 'feint')
    expect(t.round([1, 4, ...shrug], ['none']).first('struck')).toMatchObject({ who: 'a', margin: 3 })
  })

  it('is dropped unpaid when the holder of the advantage manoeuvres', () => {
    for (const kind of ['disarm', 'flee']) {
      const t = duel({ b: wily(), holder: 'b' })
      tries(t, 'feint')
      t.send('manoeuvre', { who: 'b', kind })
      expect(t.round([3, 3]).sides).toEqual([6, 12])
      expect(t.sheet('a').pool).toBe(6)
    }
  })

  it('is paid by both and rolled against the other’s, when nobody has the advantage', () => {
    const t = duel({ b: wily() })
    tries(t, 'feint')
    t.send('manoeuvre', { who: 'b', kind: 'feint' })
    expect(t.round([1, 3, ...shrug]).first('struck')).toMatchObject({ who: 'a', margin: 2 })
    expect([t.sheet('a').pool, t.sheet('b').pool]).toEqual([2, 2])
  })
})
