import { describe, expect, it } from 'vitest'
import { swordsman, tableOf } from '../testing.ts'

const archer = {
  aptitudes: { bow: 'd6', dexterity: 'd8', strength: 'd10' },
  equipment: { missiles: ['arrow', 'sling', 'dagger', 'pike'] },
}
const mark = swordsman('d6', { aptitudes: { shield: 'd12' }, equipment: { armour: 'leather', off: 'shield' } })
const butts = () => tableOf({ a: archer, b: mark })
const shot = (missile, distance, more = {}) => ({ who: 'a', target: 'b', missile, distance, ...more })

describe('LYO-29 shooting', () => {
  it.each([
    ['arrow', 12, 19, 50, 90],
    ['sling', 8, 8, 15, 40],
    ['smallObject', 4, 2, 5, 8],
    ['dagger', 8, 3, 8, 15],
    ['pike', 10, 3, 8, 15],
  ])('a %s has a force of d%i, and ranges of %i, %i and %i', (missile, force, short, medium, long) => {
    const difficulty = (distance) => butts().send('shoot', shot(missile, distance), [1]).first('rolled').working.target
    expect([0, short, short + 0.1, medium, medium + 1, long].map(difficulty)).toEqual([1, 1, 3, 3, 6, 6])
    expect(butts().refusal('shoot', shot(missile, long + 0.1))).toBe('outOfRange')
    expect(butts().send('shoot', shot(missile, 0), [2, 9, 1, 1]).sides.at(-1)).toBe(force)
  })

  it('rolls the speciality, or else Dexterity, or Strength for what is heavy', () => {
    const die = (missile, more?) => butts().send('shoot', shot(missile, 1, more), [1]).sides
    expect([die('arrow'), die('arrow', { fallback: true }), die('sling'), die('pike')]).toEqual([[6], [8], [8], [10]])
  })

  it('hits at once, past a shield, by what exceeds the difficulty', () => {
    const events = butts().send('shoot', shot('arrow', 35), [5, 6, 2, 5])
    expect(events.first('tested')).toMatchObject({ total: 3, difficulty: 2 })
    expect(events.types.at(-1)).toBe('unhurt')
  })

  it('takes the missile', () => {
    expect(butts().refusal('shoot', { ...shot('arrow', 5), who: 'b', target: 'a' })).toBe('noSuchMissile')
  })
})

describe('LYO-19 shots in a round', () => {
  it('are refused in melee, and lapse if someone closes in', () => {
    const t = butts().inFight()
    expect(t.refusal('shoot', shot('arrow', 5))).toBe('engaged')
    t.send('keepApart')
    t.send('shoot', shot('arrow', 5))
    expect(t.round([1]).types).toEqual(['roundBegins', 'shoots', 'rolled', 'missed'])
    t.send('declare', { who: 'b', opponents: ['a'] })
    expect(t.round([1, 6]).types.slice(0, 3)).toEqual(['roundBegins', 'actionDropped', 'exchange'])
  })

  it('are all rolled before any takes effect', () => {
    const t = tableOf({ a: archer, b: archer }).inFight()
    t.send('keepApart')
    t.send('shoot', shot('arrow', 5))
    t.send('shoot', { ...shot('arrow', 5), who: 'b', target: 'a' })
    t.round([3, 3, 1, 9, 1, 1, 9, 1])
    expect([t.sheet('a').status, t.sheet('b').status]).toEqual(['dead', 'dead'])
  })

  it('come before the exchanges, which take the dice that they leave', () => {
    const melee = () => {
      const t = tableOf({ a: archer, b: swordsman('d8'), c: swordsman('d8') }).inFight({
        ours: ['c', 'a'],
        theirs: ['b'],
      })
      t.send('shoot', shot('arrow', 5))
      return t
    }
    expect(melee().round([3, 2, 1, 1, 1]).sides).toEqual([6, 10, 12, 8, 6])
    expect(melee().round([3, 1, 9, 20, 1]).types).not.toContain('exchange')
  })
})
