import { describe, expect, it } from 'vitest'
import { game } from '../index.ts'
import { speedOf } from '../sheet/scores.ts'
import { tableOf } from '../testing.ts'
import { DAY, HOUR, MINUTE } from './calendar.ts'

/** One character who stays awake, at 8 in the morning. */
function outdoors(sheet, weather, routine, settings) {
  const t = tableOf({ a: sheet }, { settings })
  t.send('setWeather', weather)
  t.send('setRoutine', { party: ['a'], sleepsAtNight: false, ...routine })
  return { ...t, conditions: () => Object.keys(t.sheet('a').conditions) }
}

describe('heat and cold', () => {
  it.each([
    [{}, [9, 8, 7]],
    [{ firstCumulativeMalus: true }, [8, 7, 6]],
  ])('RED-72 RED-04 marching in mail at 38 °C, under %j', (settings, targets) => {
    const t = outdoors({ constitution: 13, gear: ['mail'] }, { temperature: 38 }, { activity: 'march' }, settings)
    expect(t.advance(3 * HOUR, [1, 20, 3, 1]).targets).toEqual(targets)
    expect(t.sheet('a').temporaryDamage.heat).toBe(3)
  })

  it('RED-04 the count starts again once the cause has ended', () => {
    const t = outdoors({ constitution: 12 }, { temperature: 35 }, { activity: 'march' })
    expect(t.advance(3 * HOUR, [1, 1, 1]).targets).toEqual([12, 11, 10])
    for (const activity of ['rest', 'march']) t.send('setRoutine', { party: ['a'], activity })
    expect(t.advance(HOUR, [1]).targets).toEqual([12])
  })

  it.each([
    [34, { activity: 'march' }, []],
    [44, { activity: 'stroll' }, []],
    [44, { activity: 'march', sheltered: true }, []],
    [44, { activity: 'march' }, [10]],
    [44, { activity: 'march', warmClothing: true }, [6]],
    [45, { activity: 'march' }, [10, 9, 8, 7, 6, 5]],
    [-4, {}, []],
    [-5, {}, [10]],
    [-5, { activity: 'march', warmClothing: true }, [14]],
    [-20, {}, [10, 9, 8, 7, 6, 5]],
  ])('RED-72 RED-73 an hour at %d °C with %j', (temperature, routine, targets) => {
    const t = outdoors({ gear: ['clothing', 'ironShield'] }, { temperature }, routine)
    expect(
      t.advance(
        HOUR,
        targets.map(() => 1),
      ).targets,
    ).toEqual(targets)
  })

  it.each([
    [true, 1, []],
    [true, 2, ['sunstroke']],
    [false, 2, []],
  ])('RED-72 with base life 30, sunstroke takes the sun (%s) and 10 damage', (sun, last, conditions) => {
    const t = outdoors({}, { temperature: 38, sun }, { activity: 'march' })
    t.advance(3 * HOUR, [20, 4, 20, 4, 20, last])
    expect(t.conditions()).toEqual(conditions)
  })

  it('RED-72 RED-69 at rest the damage falls by 1 in ten minutes, and the sunstroke ends below its threshold', () => {
    const t = outdoors({ temporaryDamage: { heat: 11 } }, {}, {})
    t.advance(20 * MINUTE - 1)
    expect([t.sheet('a').temporaryDamage.heat, t.conditions()]).toEqual([10, ['sunstroke']])
    t.advance(1)
    expect([t.sheet('a').temporaryDamage.heat, t.conditions()]).toEqual([9, []])
  })

  it('RED-72 RED-05 the log tells the hour of a sunstroke, and the nightfall that ends the march', () => {
    const t = outdoors({}, { temperature: 38 }, { activity: 'march' })
    const morning = t.advance(3 * HOUR, [20, 4, 20, 4, 20, 4])
    expect(morning.find(({ type }) => type === 'weakened')).toMatchObject({ hour: 11, minute: '00' })
    const evening = t.advance(11 * HOUR, Array(11).fill([20, 1]).flat())
    expect(evening.types).toContain('dusk')
    expect(outdoors({}, {}, {}).advance(15 * HOUR).types).not.toContain('dusk')
  })

  it('RED-73 hypothermia lasts until he is warm', () => {
    const t = outdoors({}, { temperature: -10 }, {})
    t.advance(2 * HOUR, [20, 6, 20, 4])
    t.send('setRoutine', { party: ['a'], activity: 'brisk' })
    t.advance(30 * MINUTE)
    expect([t.sheet('a').temporaryDamage.cold, t.conditions()]).toEqual([10, ['hypothermia']])
    t.send('setRoutine', { party: ['a'], sheltered: true })
    expect(t.conditions()).toEqual([])
  })

  it('RED-74 Constitution 10 has ten free turns, then 10, 8, 6, and a failure is two turns of rest', () => {
    const t = outdoors({}, { temperature: -10 }, { activity: 'brisk' })
    expect(t.advance(13 * 5 * MINUTE, [1, 1, 7]).targets).toEqual([10, 8, 6])
    t.advance(10 * MINUTE - 1)
    expect(t.conditions()).toEqual(['spent'])
    t.advance(1)
    expect(t.conditions()).toEqual([])
  })

  it('RED-70 RED-67 three causes stack, thirst and hunger being one', () => {
    const weakened = (conditions) => {
      const t = tableOf({ a: { profession: 'warrior', level: 18, strength: 15 } })
      const character = { ...t.sheet('a'), conditions }
      const { attack, parry, impact, cadence } = game.sheet.derived(character, t.context())
      return [
        attack,
        parry,
        impact,
        cadence,
        ...['walk', 'run', 'sprint'].map((gait) => speedOf(t.context(), character, gait)),
      ]
    }
    expect(weakened({})).toEqual([10, 8, 3, 2.5, 1.5, 4, 8])
    expect(weakened({ thirsty: {}, starving: {} })).toEqual([8, 6, 1, 2, 0.75, 2, 4])
    expect(weakened({ thirsty: {}, sunstroke: {}, hypothermia: {} }).slice(0, 4)).toEqual([4, 2, 0, 1])
  })
})

describe('air, water and food', () => {
  it('RED-71 Constitution 11 has 22 free rounds, then checks at 11 and 10; life 0 and death follow a failure', () => {
    const t = outdoors({ constitution: 11 }, {}, { airless: true })
    t.advance(22 * 2 + 1)
    expect(t.advance(MINUTE, [11, 11]).targets).toEqual([11, 10])
    const states = [1, 2].map(() => t.send('resumeTime') && t.sheet('a'))
    expect(states).toMatchObject([{ life: 0, dead: false }, { dead: true }])
    expect(t.now()).toBe(8 * HOUR + 26 * 2)
  })

  it('RED-71 with air he wakes the next round', () => {
    const t = outdoors({}, {}, { airless: true })
    t.advance(42, [20])
    t.send('setRoutine', { party: ['a'], airless: false })
    expect(t.sheet('a').unconscious).toBe(true)
    t.advance(2)
    expect(t.sheet('a')).toMatchObject({ unconscious: false, life: 30 })
  })

  it('RED-75 Constitution 10 has 34 free hours, then 10 and 9; a failure weakens until he drinks', () => {
    const t = outdoors({}, {}, { water: 0 })
    t.advance(35 * HOUR - 1)
    t.send('setRoutine', { party: ['a'], water: 0 })
    expect(t.advance(2 * HOUR + 1, [10, 10, 5, 1]).targets).toEqual([10, 9, 6])
    expect([t.sheet('a').temporaryDamage.thirst, t.conditions()]).toEqual([5, ['thirsty']])
    t.send('refresh', { party: ['a'], what: 'water' })
    t.advance(35 * HOUR - 1)
    expect([t.sheet('a').temporaryDamage.thirst, t.conditions()]).toEqual([0, []])
    expect(t.advance(1, [1]).targets).toEqual([10])
  })

  it('RED-75 the count begins when the water runs out, and moves with a clock that is reset', () => {
    const t = outdoors({}, {}, { water: 2 })
    t.send('setClock', { time: 100 * DAY })
    t.advance(2 * DAY + 35 * HOUR - 1)
    expect(t.advance(1, [1]).targets).toEqual([10])
  })

  it.each([
    ['perDay', [1, 12, 2], [12, 11]],
    ['perHour', [1, 1, 2], [12, -12]],
  ])('RED-76 days 4 and 5 of a fast, with the malus %s', (hungerMalus, dice, targets) => {
    const t = outdoors({ constitution: 12 }, {}, { food: 0 }, { hungerMalus })
    expect([t.advance(5 * DAY, dice).targets, t.conditions()]).toEqual([targets, ['starving']])
  })

  it('RED-69 he faints when the total reaches his life, which halts the clock; any more is wounds', () => {
    const t = outdoors({ baseLife: 6 }, {}, { water: 0 })
    expect(t.advance(3 * DAY, [20, 6]).at(-1).type).toBe('timeHalted')
    expect(t.sheet('a')).toMatchObject({ unconscious: true, life: 6 })
    t.advance(HOUR, [20, 2])
    expect(t.sheet('a')).toMatchObject({ life: 4, temporaryDamage: { thirst: 6 } })
  })

  it('RED-69 does not bring on the maluses of low life', () => {
    expect(tableOf({ a: { temporaryDamage: { other: 29 } } }).derived('a').attack).toBe(10)
  })

  it('undoes a whole crossing at once', () => {
    const t = outdoors({}, { temperature: 38 }, { activity: 'march', water: 0 })
    const before = t.sheet('a')
    t.advance(2 * HOUR, [20, 4, 20, 4])
    t.send('undo')
    expect(t.sheet('a')).toEqual(before)
  })
})
