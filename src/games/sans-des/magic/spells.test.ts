import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'

describe('SAN-26 spells', () => {
  const known = ['fireball', 'spark', 'healing', 'fear', 'unlock']
  const table = (caster = {}, target = {}) =>
    tableOf({ fabienne: { intelligence: 8, spells: known, ...caster }, jacquelin: { willpower: 7, ...target } })
  const casting = (spell, more = {}) => ({ who: 'fabienne', target: 'jacquelin', spell, ...more })

  it('Intelligence 8 and 4 mana give the fireball of SAN-14', () => {
    const t = table()
    t.send('cast', casting('fireball', { mana: 4 }))
    expect([t.sheet('jacquelin').wounds, t.sheet('fabienne').mana]).toEqual([5, 20])
    expect(t.told()).toContain('Intelligence 8 + 4 (mana) − Volonté 7 = 5')
  })

  it.each([
    [{}, 'fireball', 0, 'manaRange'],
    [{}, 'fireball', 1, 'accepted'],
    [{}, 'fireball', 8, 'accepted'],
    [{}, 'fireball', 9, 'manaRange'],
    [{ mana: 3 }, 'fireball', 4, 'manaRange'],
    [{ mana: 0 }, 'fireball', 1, 'noMana'],
    [{}, 'spark', 2, 'manaRange'],
    [{}, 'light', 1, 'unknownSpell'],
  ])('%j casting %s with %d mana: %s', (caster, spell, mana, refusal) => {
    expect(table(caster).refusal('cast', casting(spell, { mana }))).toBe(refusal)
  })

  it('SAN-22 loses 2 of power under a heavy load', () => {
    const t = table({ armour: ['plate'] })
    t.send('cast', casting('fireball', { mana: 4 }))
    expect(t.sheet('jacquelin').wounds).toBe(3)
  })

  it('may have a fixed cost and power', () => {
    const t = table()
    t.send('setContent', { kind: 'spell', id: 'spark', entry: { cost: 10, power: 20 } })
    t.send('cast', casting('spark'))
    expect([t.sheet('jacquelin').wounds, t.sheet('fabienne').mana]).toEqual([13, 14])
  })

  it('heals as much as the mana spent, wounds first', () => {
    const t = table({}, { wounds: 3, bruises: 6 })
    t.send('cast', casting('healing', { mana: 5 }))
    expect(t.sheet('jacquelin')).toMatchObject({ wounds: 0, bruises: 4 })
  })

  it('works if its power reaches the GM’s difficulty, which a player does not set', () => {
    const outcome = (difficulty) => table().send('cast', casting('unlock', { mana: 2, difficulty })).types
    expect(outcome(10)).toContain('spellWorks')
    expect(outcome(11)).toContain('spellTooWeak')
    const t = table()
    expect(t.by(t.seat('fabienne')).refusal('cast', casting('unlock', { difficulty: 1 }))).toBe('gmOnly')
  })

  it('SAN-15 leaves a morale spell to the GM, with both figures', () => {
    const events = table().send('cast', casting('fear', { mana: 2 }))
    expect([events.ofType('spellPower')[0].power, events.ofType('resists')[0].willpower]).toEqual([10, 7])
  })
})
