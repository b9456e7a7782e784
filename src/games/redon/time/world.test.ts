import { describe, expect, it } from 'vitest'
import { game } from '../index.ts'
import { speedOf } from '../sheet/scores.ts'
import { duel, tableWith } from '../testing.ts'
import { DAY, HOUR, MINUTE } from './calendar.ts'

/** One character who stays awake, at 8 in the morning. */
function outdoors(sheet, weather, routine, settings) {
  const at = tableWith({ a: sheet }, settings)
  at.send('setWeather', weather)
  at.send('setRoutine', { party: ['a'], sleepsAtNight: false, ...routine })
  return { ...at, conditions: () => Object.keys(at.sheet('a').conditions) }
}

describe('heat and cold', () => {
  it.each([
    [{}, [9, 8, 7]],
    [{ firstCumulativeMalus: true }, [8, 7, 6]],
  ])('RED-72 RED-04 marching in mail at 38 °C, under %j', (settings, targets) => {
    const at = outdoors({ constitution: 13, gear: ['mail'] }, { temperature: 38 }, { activity: 'march' }, settings)
    expect(at.advance(3 * HOUR, [1, 20, 3, 1]).targets).toEqual(targets)
    expect(at.sheet('a').temporaryDamage.heat).toBe(3)
  })

  it('RED-04 the count starts again once the cause has ended', () => {
    const at = outdoors({ constitution: 12 }, { temperature: 35 }, { activity: 'march' })
    expect(at.advance(3 * HOUR, [1, 1, 1]).targets).toEqual([12, 11, 10])
    for (const activity of ['rest', 'march']) at.send('setRoutine', { party: ['a'], activity })
    expect(at.advance(HOUR, [1]).targets).toEqual([12])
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
    const at = outdoors({ gear: ['clothing', 'ironShield'] }, { temperature }, routine)
    expect(
      at.advance(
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
    const at = outdoors({}, { temperature: 38, sun }, { activity: 'march' })
    at.advance(3 * HOUR, [20, 4, 20, 4, 20, last])
    expect(at.conditions()).toEqual(conditions)
  })

  it('RED-72 RED-69 at rest the damage falls by 1 in ten minutes, and the sunstroke ends below its threshold', () => {
    const at = outdoors({ temporaryDamage: { heat: 11 } }, {}, {})
    at.advance(20 * MINUTE - 1)
    expect([at.sheet('a').temporaryDamage.heat, at.conditions()]).toEqual([10, ['sunstroke']])
    at.advance(1)
    expect([at.sheet('a').temporaryDamage.heat, at.conditions()]).toEqual([9, []])
  })

  it('RED-72 RED-05 the log tells the hour of a sunstroke, and the nightfall that ends the march', () => {
    const at = outdoors({}, { temperature: 38 }, { activity: 'march' })
    const morning = at.advance(3 * HOUR, [20, 4, 20, 4, 20, 4])
    expect(morning.find(({ type }) => type === 'weakened')).toMatchObject({ hour: 11, minute: '00' })
    const evening = at.advance(11 * HOUR, Array(11).fill([20, 1]).flat())
    expect(evening.types).toContain('dusk')
    expect(outdoors({}, {}, {}).advance(15 * HOUR).types).not.toContain('dusk')
  })

  it('RED-73 hypothermia lasts until he is warm', () => {
    const at = outdoors({}, { temperature: -10 }, {})
    at.advance(2 * HOUR, [20, 6, 20, 4])
    at.send('setRoutine', { party: ['a'], activity: 'brisk' })
    at.advance(30 * MINUTE)
    expect([at.sheet('a').temporaryDamage.cold, at.conditions()]).toEqual([10, ['hypothermia']])
    at.send('setRoutine', { party: ['a'], sheltered: true })
    expect(at.conditions()).toEqual([])
  })

  it('RED-74 Constitution 10 has ten free turns, then 10, 8, 6, and a failure is two turns of rest', () => {
    const at = outdoors({}, { temperature: -10 }, { activity: 'brisk' })
    expect(at.advance(13 * 5 * MINUTE, [1, 1, 7]).targets).toEqual([10, 8, 6])
    at.advance(10 * MINUTE - 1)
    expect(at.conditions()).toEqual(['spent'])
    at.advance(1)
    expect(at.conditions()).toEqual([])
  })

  it('RED-70 RED-67 three causes stack, thirst and hunger being one', () => {
    const weakened = (conditions) => {
      const at = tableWith({ a: { profession: 'warrior', level: 18, strength: 15 } })
      const character = { ...at.sheet('a'), conditions }
      const { attack, parry, impact, cadence } = game.sheet.derived(character, at.context())
      return [
        attack,
        parry,
        impact,
        cadence,
        ...['walk', 'run', 'sprint'].map((gait) => speedOf(at.context(), character, gait)),
      ]
    }
    expect(weakened({})).toEqual([10, 8, 3, 2.5, 1.5, 4, 8])
    expect(weakened({ thirsty: {}, starving: {} })).toEqual([8, 6, 1, 2, 0.75, 2, 4])
    expect(weakened({ thirsty: {}, sunstroke: {}, hypothermia: {} }).slice(0, 4)).toEqual([4, 2, 0, 1])
  })
})

describe('air, water and food', () => {
  it('RED-71 Constitution 11 has 22 free rounds, then checks at 11 and 10; life 0 and death follow a failure', () => {
    const at = outdoors({ constitution: 11 }, {}, { airless: true })
    at.advance(22 * 2 + 1)
    expect(at.advance(MINUTE, [11, 11]).targets).toEqual([11, 10])
    const states = [1, 2].map(() => at.send('resumeTime') && at.sheet('a'))
    expect(states).toMatchObject([{ life: 0, dead: false }, { dead: true }])
    expect(at.context().clock.now).toBe(8 * HOUR + 26 * 2)
  })

  it('RED-71 with air he wakes the next round', () => {
    const at = outdoors({}, {}, { airless: true })
    at.advance(42, [20])
    at.send('setRoutine', { party: ['a'], airless: false })
    expect(at.sheet('a').unconscious).toBe(true)
    at.advance(2)
    expect(at.sheet('a')).toMatchObject({ unconscious: false, life: 30 })
  })

  it('RED-75 Constitution 10 has 34 free hours, then 10 and 9; a failure weakens until he drinks', () => {
    const at = outdoors({}, {}, { water: 0 })
    at.advance(35 * HOUR - 1)
    at.send('setRoutine', { party: ['a'], water: 0 })
    expect(at.advance(2 * HOUR + 1, [10, 10, 5, 1]).targets).toEqual([10, 9, 6])
    expect([at.sheet('a').temporaryDamage.thirst, at.conditions()]).toEqual([5, ['thirsty']])
    at.send('refresh', { party: ['a'], what: 'water' })
    at.advance(35 * HOUR - 1)
    expect([at.sheet('a').temporaryDamage.thirst, at.conditions()]).toEqual([0, []])
    expect(at.advance(1, [1]).targets).toEqual([10])
  })

  it('RED-75 the count begins when the water runs out, and moves with a clock that is reset', () => {
    const at = outdoors({}, {}, { water: 2 })
    at.send('setClock', { time: 100 * DAY })
    at.advance(2 * DAY + 35 * HOUR - 1)
    expect(at.advance(1, [1]).targets).toEqual([10])
  })

  it.each([
    ['perDay', [1, 12, 2], [12, 11]],
    ['perHour', [1, 1, 2], [12, -12]],
  ])('RED-76 days 4 and 5 of a fast, with the malus %s', (hungerMalus, dice, targets) => {
    const at = outdoors({ constitution: 12 }, {}, { food: 0 }, { hungerMalus })
    expect([at.advance(5 * DAY, dice).targets, at.conditions()]).toEqual([targets, ['starving']])
  })

  it('RED-69 he faints when the total reaches his life, which halts the clock; any more is wounds', () => {
    const at = outdoors({ baseLife: 6 }, {}, { water: 0 })
    expect(at.advance(3 * DAY, [20, 6]).at(-1).type).toBe('timeHalted')
    expect(at.sheet('a')).toMatchObject({ unconscious: true, life: 6 })
    at.advance(HOUR, [20, 2])
    expect(at.sheet('a')).toMatchObject({ life: 4, temporaryDamage: { thirst: 6 } })
  })

  it('RED-69 does not bring on the maluses of low life', () => {
    expect(tableWith({ a: { temporaryDamage: { other: 29 } } }).derived('a').attack).toBe(10)
  })

  it('undoes a whole crossing at once', () => {
    const at = outdoors({}, { temperature: 38 }, { activity: 'march', water: 0 })
    const before = at.sheet('a')
    at.advance(2 * HOUR, [20, 4, 20, 4])
    at.send('undo')
    expect(at.sheet('a')).toEqual(before)
  })
})

describe('sprints, falls, wind and objects', () => {
  it('RED-68 the third attempt is at −2, and a failure needs ten minutes of rest', () => {
    const at = outdoors({ constitution: 13 }, {}, {})
    expect([13, 12, 12].flatMap((die) => at.send('sprint', { who: 'a' }, [die]).targets)).toEqual([13, 12, 11])
    at.advance(10 * MINUTE - 1)
    expect(at.refusal('sprint', { who: 'a' })).toBe('needsBreather')
    at.advance(1)
    expect([at.send('sprint', { who: 'a' }, [20]).targets, at.conditions()]).toEqual([[13], ['limping']])
  })

  it('RED-77 the example: 12 m, 19 rounds unconscious, no critical wound, 4D6', () => {
    const at = tableWith({ a: { constitution: 12 } })
    const events = at.send('fall', { who: 'a', metres: 12 }, [14, 25, 3, 3, 3, 16, 1, 2, 3, 4])
    expect([events.targets, events.find(({ type }) => type === 'knockedOut').rounds]).toEqual([[10, 25, 15], 19])
    expect(at.sheet('a')).toMatchObject({ life: 20, unconscious: true, wounds: {} })
  })

  it.each([
    [3, 1, [20, 15, 3]],
    [9.9, 3, [19, 20, 8]],
    [15, 5, [17, 35, 22]],
    [20, 6, [15, 45, 30]],
    [25, 8, [13, 55, 38]],
    [79, 20, [10, 70, 50]],
    [80, 20, [5, 90, 75]],
  ])('RED-77 %d m is %d dice', (metres, dice, targets) => {
    const at = tableWith({ a: { constitution: 20 } })
    expect(at.send('fall', { who: 'a', metres }, [20, 99, 99, ...Array(dice).fill(1)]).targets).toEqual(targets)
  })

  it('RED-77 under 3 m nothing happens', () => {
    expect(tableWith({ a: {} }).send('fall', { who: 'a', metres: 2.9 }).types).toEqual(['fallsFrom', 'unharmed'])
  })

  it.each([
    [29, 12, 10],
    [30, 10, 8],
    [50, 8, 6],
    [80, 'windForbidsShot', 2],
    [120, 'windForbidsShot', 'windBlinds'],
  ])('RED-90 at %d km/h a shot is %s and Perception %s', (wind, shot, perception) => {
    const at = outdoors({ dexterity: 14, gear: ['longBow'] }, { wind }, {})
    const result = (...call) => at.refusal(...call, [20]) ?? at.send(...call, [20]).targets[0]
    expect([result('shoot', { who: 'a', distance: 1 }), result('check', { who: 'a', quality: 'perception' })]).toEqual([
      shot,
      perception,
    ])
  })

  it('RED-90 a siege engine still shoots in a hurricane, at −8', () => {
    const at = outdoors(
      { dexterity: 14, belongings: { engine: { kind: 'missile', type: 'ballista' } } },
      { wind: 120 },
      {},
    )
    at.send('setContent', { kind: 'missile', id: 'ballista', entry: { name: 'Baliste', shoots: 'siege' } })
    expect(at.send('shoot', { who: 'a', distance: 1 }, [20]).targets).toEqual([4])
  })

  it.each([
    [60, 180, [9], ['checked'], 0],
    [60, 180, [8], [], 0],
    [60, 250, [], [], 0],
    [60, 119, [9], ['prone'], 0],
    [120, 180, [5, 2, 3, 4], ['prone'], 7],
  ])('RED-90 at %d km/h, %d cm, on %j', (wind, heightCm, dice, conditions, damage) => {
    const at = outdoors({ heightCm }, { wind }, {})
    at.send('braceWind', { party: ['a'] }, dice)
    expect([at.conditions(), at.sheet('a').temporaryDamage.other]).toEqual([conditions, damage])
  })

  it('RED-90 each round of a fight opens with the check, and the checked cannot flee', () => {
    const at = duel({ a: {}, b: {} })
    at.send('setWeather', { wind: 60 })
    expect([at.nextRound([9, 8]).targets, at.refusal('flee', { who: 'a' })]).toEqual([[8, 8], 'cannotMove'])
  })

  it.each([
    [{ material: 'glass', danger: 'fall', metres: 4.5, surface: 'wood' }, 6],
    [{ material: 'glass', danger: 'fall', surface: 'soft' }, 12],
    [{ material: 'hardMetal', danger: 'blow', frozen: true, magic: true }, 11],
    [{ material: 'paper', danger: 'fireball' }, -4],
  ])('RED-86 %j saves on %d', (mishap, target) => {
    expect(tableWith({}).send('objectSave', mishap, [1]).targets).toEqual([target])
  })

  it('RED-86 a 20 may succeed, and a failure destroys the thing', () => {
    const at = tableWith({ a: { gear: ['staff'] } })
    const brokenBy = (danger) =>
      at.send('objectSave', { who: 'a', item: 'staff', material: 'thickWood', danger }, [20]) &&
      at.sheet('a').belongings.staff.broken
    expect([brokenBy('fall'), brokenBy('fire')]).toEqual([false, true])
  })
})
