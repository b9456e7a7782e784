import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'
import { YEAR } from './calendar.ts'

const having = (aptitudes, more = {}) => tableOf({ a: { aptitudes, ...more } }, { seed: 1 })

describe('LYO-45 ageing', () => {
  // Strength, dexterity, resistance, movement, perception, combat, stealth, eloquence, trade.
  const nine = (...first) => [...first, ...Array(9 - first.length).fill(20)]
  const aged = (age, resistance = 'd6', more = {}) => having({ strength: 'd8', resistance }, { age, ...more })

  it('rolls Destiny for each aptitude at 50, 55… on the clock', () => {
    const t = aged(48)
    t.advance(YEAR)
    t.advance(5 * YEAR, nine())
    t.advance(YEAR, nine(2, 6, 14, 1))
    expect([t.sheet('a').age, ...['strength', 'resistance', 'movement'].map((id) => t.die('a', id))]).toEqual([
      55,
      'd6',
      'd6',
      'none',
    ])
  })

  it('takes a rank from everything at 90, with no roll', () => {
    const t = aged(89)
    t.advance(YEAR)
    expect([t.die('a', 'strength'), t.die('a', 'resistance')]).toEqual(['d6', 'd4'])
  })

  it('kills when base Resistance reaches 0, and halts the clock', () => {
    const t = aged(89, 'd4')
    expect(t.advance(30 * YEAR).types).toContain('timeHalted')
    expect(t.sheet('a')).toMatchObject({ status: 'dead', age: 95 })
  })

  it('does not kill for a Resistance that only wounds bring to 0', () => {
    const t = aged(89, 'd4', { wounds: { w: { value: 1 } } })
    t.send('growOlder', { who: 'a', years: 1 })
    expect([t.baseDie('a', 'resistance'), t.sheet('a').status]).toEqual(['d4-1', 'active'])
  })

  it('leaves the ageless alone', () => {
    expect(aged(89, 'd4', { ageless: true }).advance(30 * YEAR).types).toEqual(['timePasses', 'timeReached'])
  })
})
