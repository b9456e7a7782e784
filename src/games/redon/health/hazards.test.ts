import { describe, expect, it } from 'vitest'
import { duel, tableOf } from '../testing.ts'
import { MINUTE } from '../time/calendar.ts'

/** One character who stays awake, at 8 in the morning. */
function outdoors(sheet, weather, routine, settings) {
  const t = tableOf({ a: sheet }, { settings })
  t.send('setWeather', weather)
  t.send('setRoutine', { party: ['a'], sleepsAtNight: false, ...routine })
  return { ...t, conditions: () => Object.keys(t.sheet('a').conditions) }
}

describe('sprints, falls, wind and objects', () => {
  it('RED-68 the third attempt is at −2, and a failure needs ten minutes of rest', () => {
    const t = outdoors({ constitution: 13 }, {}, {})
    expect([13, 12, 12].flatMap((die) => t.send('sprint', { who: 'a' }, [die]).targets)).toEqual([13, 12, 11])
    t.advance(10 * MINUTE - 1)
    expect(t.refusal('sprint', { who: 'a' })).toBe('needsBreather')
    t.advance(1)
    expect([t.send('sprint', { who: 'a' }, [20]).targets, t.conditions()]).toEqual([[13], ['limping']])
  })

  it('RED-77 the example: 12 m, 19 rounds unconscious, no critical wound, 4D6', () => {
    const t = tableOf({ a: { constitution: 12 } })
    const events = t.send('fall', { who: 'a', metres: 12 }, [14, 25, 3, 3, 3, 16, 1, 2, 3, 4])
    expect([events.targets, events.find(({ type }) => type === 'knockedOut').rounds]).toEqual([[10, 25, 15], 19])
    expect(t.sheet('a')).toMatchObject({ life: 20, unconscious: true, wounds: {} })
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
    const t = tableOf({ a: { constitution: 20 } })
    expect(t.send('fall', { who: 'a', metres }, [20, 99, 99, ...Array(dice).fill(1)]).targets).toEqual(targets)
  })

  it('RED-77 under 3 m nothing happens', () => {
    expect(tableOf({ a: {} }).send('fall', { who: 'a', metres: 2.9 }).types).toEqual(['fallsFrom', 'unharmed'])
  })

  it.each([
    [29, 12, 10],
    [30, 10, 8],
    [50, 8, 6],
    [80, 'windForbidsShot', 2],
    [120, 'windForbidsShot', 'windBlinds'],
  ])('RED-90 at %d km/h a shot is %s and Perception %s', (wind, shot, perception) => {
    const t = outdoors({ dexterity: 14, gear: ['longBow'] }, { wind }, {})
    const result = (...call) => {
      const refusal = t.refusal(...call, [20])
      return refusal === 'accepted' ? t.send(...call, [20]).targets[0] : refusal
    }
    expect([result('shoot', { who: 'a', distance: 1 }), result('check', { who: 'a', quality: 'perception' })]).toEqual([
      shot,
      perception,
    ])
  })

  it('RED-90 a siege engine still shoots in a hurricane, at −8', () => {
    const t = outdoors(
      { dexterity: 14, belongings: { engine: { kind: 'missile', type: 'ballista' } } },
      { wind: 120 },
      {},
    )
    t.send('setContent', { kind: 'missile', id: 'ballista', entry: { name: 'Baliste', shoots: 'siege' } })
    expect(t.send('shoot', { who: 'a', distance: 1 }, [20]).targets).toEqual([4])
  })

  it.each([
    [60, 180, [9], ['checked'], 0],
    [60, 180, [8], [], 0],
    [60, 250, [], [], 0],
    [60, 119, [9], ['prone'], 0],
    [120, 180, [5, 2, 3, 4], ['prone'], 7],
  ])('RED-90 at %d km/h, %d cm, on %j', (wind, heightCm, dice, conditions, damage) => {
    const t = outdoors({ heightCm }, { wind }, {})
    t.send('braceWind', { party: ['a'] }, dice)
    expect([t.conditions(), t.sheet('a').temporaryDamage.other]).toEqual([conditions, damage])
  })

  it('RED-90 each round of a fight opens with the check, and the checked cannot flee', () => {
    const t = duel({ a: {}, b: {} })
    t.send('setWeather', { wind: 60 })
    expect([t.nextRound([9, 8]).targets, t.refusal('flee', { who: 'a' })]).toEqual([[8, 8], 'cannotMove'])
  })

  it.each([
    [{ material: 'glass', danger: 'fall', metres: 4.5, surface: 'wood' }, 6],
    [{ material: 'glass', danger: 'fall', surface: 'soft' }, 12],
    [{ material: 'hardMetal', danger: 'blow', frozen: true, magic: true }, 11],
    [{ material: 'paper', danger: 'fireball' }, -4],
  ])('RED-86 %j saves on %d', (mishap, target) => {
    expect(tableOf({}).send('objectSave', mishap, [1]).targets).toEqual([target])
  })

  it('RED-86 a 20 may succeed, and a failure destroys the thing', () => {
    const t = tableOf({ a: { gear: ['staff'] } })
    const brokenBy = (danger) =>
      t.send('objectSave', { who: 'a', item: 'staff', material: 'thickWood', danger }, [20]) &&
      t.sheet('a').belongings.staff.broken
    expect([brokenBy('fall'), brokenBy('fire')]).toEqual([false, true])
  })
})
