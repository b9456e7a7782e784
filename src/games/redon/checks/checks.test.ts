import { describe, expect, it } from 'vitest'
import { duel, tableOf } from '../testing.ts'
import { DAY } from '../time/calendar.ts'

const gradesOf = (events) => events.flatMap(({ grade }) => grade ?? [])

describe('checks', () => {
  it.each([
    [13, -4, 9, 'success'],
    [13, -4, 10, 'failure'],
    [25, 0, 19, 'success'],
    [25, 0, 20, 'failure'],
    [4, -4, 1, 'failure'],
  ])('RED-01 Strength %d at %d, roll %d: %s', (strength, modifier, die, grade) => {
    const events = tableOf({ a: { strength } }).send('check', { who: 'a', quality: 'strength', modifier }, [die])
    expect([events.targets, gradesOf(events)]).toEqual([[strength + modifier], [grade]])
  })

  it('RED-02 a point of malus costs 5%, 00 is 100, and no result is automatic', () => {
    const { send } = tableOf({ a: { skills: { climbing: 5 } } })
    expect(send('check', { who: 'a', skill: 'climbing', modifier: -2 }, [70]).targets).toEqual([70])
    expect(gradesOf(send('check', { who: 'a', skill: 'climbing', modifier: 4 }, [0]))).toEqual(['success'])
    expect(gradesOf(send('check', { who: 'a', skill: 'climbing', modifier: 3 }, [0]))).toEqual(['failure'])
  })

  it('RED-03 standing maluses come before a halving, and the roll’s own after it', () => {
    const t = duel({ a: { attack: 15, conditions: { stunned: {} } }, b: {} })
    expect(t.attack('a', 'b', [19], { knockOut: true, modifier: -1 }).targets).toEqual([7 - 1])
  })

  it('RED-03 the GM’s modifiers are listed under their own names', () => {
    const { send } = tableOf({ a: {} })
    send('addModifier', { who: 'a', name: 'Boue', value: -2 })
    const [, rolled] = send('check', { who: 'a', quality: 'dexterity' }, [1])
    expect(rolled.working).toMatchObject({ target: 8, modifiers: [{ value: -2, label: { text: 'Boue' } }] })
  })

  it('RED-10 stability is a plain Wisdom check, and a check tests one thing', () => {
    const { send, refusal } = tableOf({ a: { wisdom: 14 } })
    expect(send('check', { who: 'a', quality: 'wisdom' }, [1]).targets).toEqual([14])
    expect(refusal('check', { who: 'a' })).toBe('oneThingToCheck')
  })

  it('RED-15 level 5 and Constitution 16 save against poison on 12', () => {
    const { send } = tableOf({ a: { level: 5, constitution: 16 } })
    expect(send('check', { who: 'a', save: 'poison' }, [1]).targets).toEqual([12])
    expect(send('check', { who: 'a', save: 'anything' }, [1]).targets).toEqual([10])
  })

  it('RED-84 an illusion of level 10 takes 2 from a save that no player sees', () => {
    const { send, seat, table } = tableOf({ a: { save: 10 } })
    const player = seat('a')
    const before = table.log(player)
    expect(send('disbelieve', { who: 'a', level: 10 }, [8]).targets).toEqual([8])
    expect(send('disbelieve', { who: 'a', level: 9 }, [8]).targets).toEqual([9])
    expect(table.log(player)).toEqual(before)
  })

  it.each([
    [[51], ['girl']],
    [[52], ['boy']],
    [[99], ['boy']],
    [
      [0, 3, 99],
      ['twins', 'girl', 'boy'],
    ],
  ])('RED-89 %j gives %j', (dice, born) => {
    expect(gradesOf(tableOf({}).send('birth', {}, dice))).toEqual(born)
  })
})

describe('skills', () => {
  const targetOf = (sheet, args, settings) =>
    tableOf({ a: sheet }, { settings }).send('check', { who: 'a', ...args }, [1]).targets[0]

  it.each([
    [1, 5],
    [2, 7],
    [3, 9],
    [4, 11],
    [5, 12],
  ])('RED-17 Swimming %d on Constitution 12 is %d', (swimming, target) => {
    expect(targetOf({ constitution: 12, skills: { swimming } }, { skill: 'swimming' })).toBe(target)
  })

  it('RED-17 only the GM lets the untrained try', () => {
    const { by, refusal, seat } = tableOf({ a: {} })
    expect(refusal('check', { who: 'a', skill: 'mime' })).toBe('untrained')
    expect(by(seat('a')).refusal('check', { who: 'a', skill: 'mime', untrained: true })).toBe('gmOnly')
    expect(targetOf({ charisma: 14 }, { skill: 'mime', untrained: true })).toBe(4)
    expect(targetOf({}, { skill: 'gambling', untrained: true })).toBe(3)
  })

  it.each([
    ['climbing', [60, 65, 70, 75, 80]],
    ['gambling', [5, 8, 10, 12, 15]],
    ['stealth', [10, 16, 22, 28, 35]],
    ['hunting', [30, 40, 50, 60, 70]],
    ['tracking', [6, 8, 10, 12, 14]],
  ])('RED-18 %s by degree', (skill, scores) => {
    expect([1, 2, 3, 4, 5].map((degree) => targetOf({ skills: { [skill]: degree } }, { skill }))).toEqual(scores)
  })

  it('RED-18 a professional climbs 9 m in three checks at 82%, and falls from where a stretch began', () => {
    const { send, sheet } = tableOf({ a: { skills: { climbing: { degree: 3, professional: true } } } })
    expect(send('climb', { who: 'a', metres: 9 }, [82, 82, 82]).targets).toEqual([82, 82, 82])
    expect(send('climb', { who: 'a', metres: 7 }, [1, 1, 83, 9, 2, 3])).toContainEqual(
      expect.objectContaining({ type: 'fallsFrom', metres: 6 }),
    )
    expect(sheet('a').life).toBe(25)
  })

  it.each([
    ['forgery', 8],
    ['ropeUse', 4],
    ['riding', 7],
  ])('RED-19 the harder use of %s III, on Dexterity 13', (skill, target) => {
    expect(targetOf({ dexterity: 13, skills: { [skill]: 3 } }, { skill, harderUse: true })).toBe(target)
  })

  it('RED-19 Theology I is Intelligence −7, or Wisdom by the setting', () => {
    const priest = { intelligence: 12, wisdom: 15, skills: { theology: 1 } }
    expect(
      [{}, { theologyQuality: 'wisdom' }].map((settings) => targetOf(priest, { skill: 'theology' }, settings)),
    ).toEqual([5, 8])
  })

  it('RED-19 RED-05 a fever is treated once a day, counted from midnight', () => {
    const { send, refusal, sheet, advance } = tableOf({ a: { skills: { treatFever: 5 } }, b: {} })
    send('afflict', { who: 'b', affliction: 'marshFever' }, [20, 1])
    const treatment = { who: 'a', target: 'b', skill: 'treatFever' }
    send('check', treatment, [11])
    advance((2 * DAY) / 3 - 1)
    expect(refusal('check', treatment)).toBe('usedToday')
    advance(1)
    send('check', treatment, [10])
    expect(sheet('b').afflictions).toEqual({})
  })
})
