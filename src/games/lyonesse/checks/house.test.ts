import { describe, expect, it } from 'vitest'
import { swordsman, tableOf } from '../testing.ts'
import { MINUTE } from '../time/calendar.ts'

describe('house rules', () => {
  it('LYO-05 adds a condition to the rolls of its kind alone', () => {
    const house = { conditions: { drunk: { name: 'Drunk', value: -2, on: ['melee'] } } }
    const t = tableOf({ a: swordsman('d8', { house }), b: swordsman('d8') })
    expect(t.send('check', { who: 'a', aptitude: 'strength', difficulty: 2 }, [3]).types).toContain('succeeded')
    expect(t.inFight().round([5, 4]).first('compared')).toMatchObject({ total: 3, against: 4 })
  })

  it.each([
    ['applies', [1], 'dead'],
    ['spared', [1, 4], 'outOfAction'],
  ])('LYO-33 asks before a death: %s', (choice, dice, status) => {
    const t = tableOf({ a: swordsman('d6') }, { settings: { askBeforeDeath: true } })
    t.send('wound', { who: 'a', destiny: true }, dice, [choice])
    expect(t.sheet('a').status).toBe(status)
    expect(t.sheet('a').afterEffectsPending !== null).toBe(choice === 'spared')
  })

  it('LYO-44 LYO-45 gives air to the drowned and a last die to the old, when they are spared', () => {
    const old = { age: 89, aptitudes: { resistance: 'd4-1' } }
    const t = tableOf({ a: swordsman('d6', { status: 'outOfAction' }), old }, { settings: { askBeforeDeath: true } })
    t.send('drown', { who: 'a' })
    t.advance(MINUTE, [1], ['spared'])
    t.send('growOlder', { who: 'old', years: 1 }, [], ['spared'])
    expect(t.sheet('a')).toMatchObject({ status: 'outOfAction', breath: null })
    expect([t.sheet('old').status, t.baseDie('old', 'resistance')]).toEqual(['active', 'd4-1'])
  })
})
