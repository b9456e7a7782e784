import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'

const gradesOf = (events) => events.flatMap(({ grade }) => grade ?? [])

describe('qualities', () => {
  const derived = (sheet) => tableOf({ a: sheet }).derived('a')

  it.each([
    [2, -4],
    [4, -3],
    [7, -1],
    [8, -1],
    [9, 0],
    [13, 0],
    [14, 1],
    [17, 2],
    [18, 3],
    [20, 4],
    [23, 7],
  ])('RED-06 Courage %d gives %d', (courage, bonus) => {
    expect(derived({ courage }).initiative).toBe(bonus)
  })

  it.each([
    [1, -5, 0, 0],
    [7, -2, 3, 0],
    [8, -1, 4, 1],
    [12, 0, 6, 4],
    [13, 1, 6, 4],
    [17, 5, 11, 28],
    [21, 9, 18, 55],
    [25, 13, 18, 75],
  ])('RED-07 Strength %d: impact %d, doors %d, bars %d%%', (strength, impact, doors, bars) =>
    expect(derived({ strength })).toMatchObject({ impact, doors, bars }),
  )

  it.each([
    [22, 'doors', [19, 18], ['failure', 'success']],
    [21, 'doors', [19], ['failure']],
    [23, 'doors', [19, 19, 19], ['failure', 'failure', 'failure']],
    [25, 'bars', [76, 75], ['failure', 'success']],
    [24, 'bars', [71], ['failure']],
  ])('RED-07 Strength %d on %s gets its tries', (strength, what, dice, grades) => {
    expect(gradesOf(tableOf({ a: { strength } }).send('force', { who: 'a', what }, dice))).toEqual(grades)
  })

  it.each([
    [2, -4, -4, 0, 0],
    [5, -1, -2, 35, 45],
    [11, 0, 0, 65, 74],
    [14, 0, 1, 80, 86],
    [18, 2, 3, 95, 96],
    [25, 9, 7, 99, 100],
  ])('RED-08 Constitution %d', (constitution, lifeDie, poison, systemShock, resurrection) => {
    expect(derived({ constitution })).toMatchObject({ lifeDie, poison, systemShock, resurrection })
  })

  it('RED-08 a failed system shock kills, and a resurrection gives back 1 life', () => {
    const { send, sheet } = tableOf({ a: {} })
    const deadAfter = (type, die) => send(type, { who: 'a' }, [die]) && sheet('a').dead
    expect([deadAfter('systemShock', 60), deadAfter('systemShock', 61)]).toEqual([false, true])
    expect([deadAfter('resurrect', 71), deadAfter('resurrect', 70)]).toEqual([true, false])
    expect(sheet('a')).toMatchObject({ life: 1, unconscious: false })
  })

  it('RED-12 Ulrich is 10/8, and 10/5 with a war axe', () => {
    expect(derived({ profession: 'warrior' })).toMatchObject({ attack: 10, parry: 8 })
    expect(derived({ profession: 'warrior', gear: ['warAxe'] })).toMatchObject({ attack: 10, parry: 5 })
  })

  it.each([
    [15, 5],
    [13, 2],
    [12, 0],
    [8, -1],
  ])('RED-13 a Barbarian of Strength %d has %d impact', (strength, impact) => {
    expect(derived({ race: 'barbarian', strength }).impact).toBe(impact)
  })
})
