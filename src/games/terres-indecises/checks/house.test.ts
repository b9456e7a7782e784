import { describe, expect, test } from 'vitest'
import { duel, face, rollsIn, tableOf } from '../testing.ts'

const cursed = (...on: string[]) => ({ house: { conditions: { curse: { name: 'Poisse', value: -7, on } } } })
const totals = (events) => rollsIn(events).map(([total]) => total)

describe('the GM’s own conditions', () => {
  const sheet = { weapons: { sword: 'sword' }, spells: ['spark', 'glimmer'] }
  const attacked = (choice: string) => (ann) => {
    const t = duel({}, { ...sheet, ...ann })
    return totals(t.send('attack', { who: 'ann' }, [20, 60], [choice]))[1]
  }
  const acting =
    (type: string, args: object, dice = [60]) =>
    (ann) =>
      totals(duel({ ...sheet, ...ann }).send(type, { who: 'ann', ...args }, dice))[0]
  const rallying = (state: object) => (ann) => {
    const t = tableOf({ ann: { ...ann, ...state } })
    return totals(t.send('testVitality', { who: 'ann' }, [60]))[0]
  }
  const rolls: [string, string[], (sheet: object) => number][] = [
    ['a test', ['test'], acting('test', { skill: 'dodge' })],
    ['an attack', ['attack'], acting('attack', {}, [60, 100])],
    ['an attack spell', ['attack', 'magic'], acting('cast', { spell: 'spark' }, [60, 100])],
    ['another spell', ['test', 'magic'], acting('cast', { spell: 'glimmer' })],
    ['a flight', ['test', 'initiative'], acting('flee', {}, [60, 100])],
    ['a dodge', ['defence'], attacked('dodge')],
    ['a parry', ['defence'], attacked('parry')],
    ['a Vitality test', ['test', 'vitality'], (ann) => acting('testVitality', {})({ ...ann, state: 'broken' })],
    ['a coma', ['test', 'vitality'], rallying({ state: 'coma' })],
    ['a knock-out', ['test', 'vitality'], rallying({ knockedOut: true })],
    [
      'care',
      ['test', 'care'],
      (ann) => totals(tableOf({ ann: { ...ann, state: 'wounded' } }).send('care', { who: 'ann' }, [60]))[0],
    ],
    ['initiative', ['initiative'], (ann) => duel(ann).fighter('ann').initiative],
  ]

  test.each(rolls)('%s is of the kinds %j', (_name, kinds, total) => {
    const others = ['test', 'attack', 'defence', 'initiative', 'vitality', 'care', 'magic'].filter(
      (kind) => !kinds.includes(kind),
    )
    const usual = total({})
    expect(total(cursed(...others))).toBe(usual)
    for (const kind of kinds) expect(total(cursed(kind))).toBe(usual - 7)
  })
})

describe('asking first', () => {
  test.each([
    ['applies', 'coma'],
    ['spared', 'deathsDoor'],
  ])('IND-27 IND-39 a coma that is %s', (choice, state) => {
    const t = duel({}, {}, { askBeforeComa: true })
    t.send('attack', { who: 'ann' }, [100, face[0]], [choice])
    expect(t.sheet('bob').state).toBe(state)
  })

  test('IND-39 a lesser wound asks nothing', () => {
    const t = tableOf({ ann: {} }, { settings: { askBeforeComa: true } })
    expect(t.send('wound', { who: 'ann', steps: 5 }).first('worsened').to.key).toBe('state.deathsDoor')
  })

  test.each([
    ['applies', 'deathsDoor', 10],
    ['spared', 'broken', 0],
  ])('IND-40 IND-42 a relapse that is %s', (choice, state, relapses) => {
    const awake = duel({ state: 'broken' }, {}, { askBeforeRelapse: true })
    const out = tableOf({ ann: { state: 'coma' } }, { settings: { askBeforeRelapse: true } })
    for (const t of [awake, out]) t.send('testVitality', { who: 'ann' }, [1], [choice])
    expect([awake.sheet('ann').state, out.sheet('ann').relapses]).toEqual([state, relapses])
  })
})
