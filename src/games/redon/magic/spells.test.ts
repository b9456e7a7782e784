import { describe, expect, it } from 'vitest'
import { duel, tableOf } from '../testing.ts'

describe('spells', () => {
  const quitus = { intelligence: 15, wisdom: 13, astralEnergy: 20, spells: ['veil', 'flameDart', 'balsamon'] }
  const veil = { who: 'a', target: 'a', spell: 'veil' }

  it.each([
    [[10, 8], [10, 8], true],
    [[10, 9], [10, 8], false],
    [[11], [10], false],
  ])('RED-87 Quitus loses 10 life while casting, and rolls %j', (dice, targets, isCast) => {
    const t = duel({ a: quitus, b: { gear: ['sword'] } })
    t.send('cast', veil)
    expect(t.attack('b', 'a', [5, 6, ...dice], {}, ['none']).targets.slice(1)).toEqual(targets)
    t.nextRound()
    t.nextRound()
    expect(['invisible' in t.sheet('a').conditions, t.sheet('a').astralEnergy]).toEqual([isCast, 12])
  })

  it('RED-87 counts a hit taken earlier in the round, rounding up', () => {
    const t = duel({ a: { ...quitus, courage: 5 }, b: { gear: ['sword'] } })
    t.attack('b', 'a', [5, 1], {}, ['none'])
    expect(t.send('cast', veil, [1, 1]).targets).toEqual([12, 10])
  })

  it('casts from the sheet: a cost, a check, and a save that halves', () => {
    const t = tableOf({ a: quitus, b: {} })
    t.send('cast', { who: 'a', target: 'b', spell: 'flameDart' }, [15, 8, 3, 4])
    expect([t.sheet('b').life, t.refusal('cast', { who: 'a', target: 'b', spell: 'balsamon', points: 16 })]).toEqual([
      26,
      'tooCostly',
    ])
    t.send('cast', { who: 'a', target: 'b', spell: 'balsamon', points: 3 })
    expect([t.sheet('b').life, t.sheet('a').astralEnergy]).toEqual([29, 12])
  })
})
