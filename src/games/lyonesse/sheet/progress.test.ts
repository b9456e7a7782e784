import { describe, expect, it } from 'vitest'
import { maelis, swordsman, tableOf } from '../testing.ts'
import { WEEK } from '../time/calendar.ts'

const having = (aptitudes, more = {}) => tableOf({ a: { aptitudes, ...more } }, { seed: 1 })
const tries = (t, aptitude, dice, args = {}, choices?) =>
  t.send('check', { who: 'a', aptitude, difficulty: 0, ...args }, dice, choices)

describe('LYO-13 ticks', () => {
  it.each([
    ['a success on the maximum', 'd6', 6, { difficulty: 3 }, 1],
    ['the maximum of a d4-1', 'd4-1', 4, {}, 1],
    ['a maximum made by a bonus', 'd6', 5, { modifier: 1 }, 0],
    ['a maximum under a penalty', 'd6', 6, { modifier: -2 }, 1],
    ['a secret success on the maximum', 'd6', 6, { difficulty: 3, secret: true }, 0],
    ['a failure on the maximum', 'd6', 6, { difficulty: 6 }, 0],
  ])('%s', (_name, die, face, args, ticks) => {
    const t = having({ strength: die })
    tries(t, 'strength', [face], args)
    expect(t.ticks('a', 'strength')).toBe(ticks)
  })

  it('gives none to the wounded', () => {
    const t = having({ strength: 'd8' }, { wounds: { w: { value: 1 } } })
    tries(t, 'strength', [6])
    expect(t.ticks('a', 'strength')).toBe(0)
  })

  it('counts a won exchange and a wound test, but not a split die', () => {
    const duel = tableOf({ a: swordsman('d10'), b: swordsman('d6') }).inFight()
    duel.round([10, 6])
    duel.send('blow', { who: 'b' }, [10])
    expect([duel.ticks('a', 'sword'), duel.ticks('b', 'sword'), duel.ticks('b', 'resistance')]).toEqual([1, 0, 1])
    const beset = tableOf({ a: swordsman('d10'), b: swordsman('d6'), c: swordsman('d6') }).inFight()
    beset.round([6, 1, 4, 1])
    expect(beset.ticks('a', 'sword')).toBe(0)
  })
})

describe('LYO-14 raising a die', () => {
  it.each([
    ['d4-1', 4, 4, 'd4'],
    ['d4', 4, 6, 'd6'],
    ['d6', 6, 8, 'd8'],
    ['d8', 8, 10, 'd10'],
    ['d10', 10, 12, 'd12'],
    ['d12', 12, 20, 'd20'],
    ['d20', 20, 30, 'd30'],
  ])('%s, showing %i, takes %i ticks to reach %s', (rank, face, needed, next) => {
    const t = having({ stealth: { rank, ticks: needed - 2 } })
    tries(t, 'stealth', [face])
    expect(t.die('a', 'stealth')).toBe(rank)
    tries(t, 'stealth', [face])
    expect([t.die('a', 'stealth'), t.ticks('a', 'stealth')]).toEqual([next, 0])
  })

  it('stops a natural aptitude at d10, where it still gathers ticks', () => {
    const t = having({ strength: { rank: 'd10', ticks: 12 } })
    tries(t, 'strength', [10])
    expect([t.die('a', 'strength'), t.ticks('a', 'strength')]).toEqual(['d10', 13])
  })

  it('turns general combat into a speciality: the weapon in hand, or else the player’s pick', () => {
    const combat = { rank: 'd4', ticks: 5 }
    const armed = tableOf({ a: { aptitudes: { combat }, equipment: { main: 'mace' } }, b: swordsman('d6') }).inFight()
    armed.round([4, 1])
    expect([armed.die('a', 'axeHammerMace'), armed.die('a', 'combat'), armed.ticks('a', 'combat')]).toEqual([
      'd6',
      'd4',
      0,
    ])
    const bare = having({ combat })
    tries(bare, 'combat', [4], {}, ['pike'])
    expect(bare.die('a', 'pike')).toBe('d6')
  })

  it('waits for the end of the round', () => {
    const t = tableOf({
      a: swordsman('d6', { aptitudes: { sword: { rank: 'd6', ticks: 7 } } }),
      b: swordsman('d6'),
    }).inFight()
    tries(t, 'sword', [6])
    expect(t.round([1, 1]).sides).toEqual([6, 6])
    expect(t.die('a', 'sword')).toBe('d8')
  })
})

describe('LYO-15 learning from a master', () => {
  const school = () =>
    tableOf({
      a: { aptitudes: { care: { rank: 'd4', ticks: 2 } } },
      m: { aptitudes: { care: 'd8', strength: 'd10', bow: 'd4' } },
    })
  const lesson = { who: 'a', target: 'm', aptitude: 'care' }

  it('gives a rank after a week, keeps the ticks, and then wants a better master', () => {
    const t = school()
    t.send('study', lesson)
    expect(t.refusal('study', { ...lesson, aptitude: 'bow' })).toBe('alreadyStudying')
    t.advance(WEEK - 1)
    expect(t.die('a', 'care')).toBe('d4')
    t.advance(1)
    expect([t.die('a', 'care'), t.ticks('a', 'care')]).toEqual(['d6', 2])
    expect(t.refusal('study', lesson)).toBe('masterTooWeak')
  })

  it('is for the trade and personal aptitudes only', () => {
    expect(school().refusal('study', { ...lesson, aptitude: 'strength' })).toBe('notPersonal')
    expect(school().refusal('study', { who: 'a', aptitude: 'trade', masterDie: 'd6' })).toBe('accepted')
  })

  it('comes to nothing if the master dies', () => {
    const t = school()
    t.send('study', lesson)
    t.edit('m', { status: 'dead' })
    expect(t.advance(WEEK).types).toContain('studyFruitless')
  })

  it('LYO-16 teaches an unknown aptitude at d4-1, from a d4', () => {
    const t = school()
    expect(t.refusal('study', { who: 'a', aptitude: 'sling', masterDie: 'd4-1' })).toBe('masterTooWeak')
    t.send('study', { ...lesson, aptitude: 'bow' })
    t.advance(WEEK)
    expect(t.die('a', 'bow')).toBe('d4-1')
  })
})

const ticked = (changes = {}) =>
  tableOf({
    a: maelis({ aptitudes: { sword: { rank: 'd10', ticks: 11 }, dexterity: { rank: 'd10', ticks: 20 } }, ...changes }),
  })

it('LYO-16 buys a new aptitude with exactly 10 ticks, from anywhere', () => {
  const t = ticked()
  const learn = (ticks, aptitude = 'sling') => ({ who: 'a', aptitude, ticks })
  expect(t.refusal('learn', learn({ sword: 9 }))).toBe('wrongTicks')
  expect(t.refusal('learn', learn({ sword: 9, bow: 1 }))).toBe('ticksShort')
  expect(t.refusal('learn', learn({ sword: 10 }, 'bow'))).toBe('alreadyHeld')
  t.send('learn', learn({ sword: 7, dexterity: 3 }))
  expect([t.die('a', 'sling'), t.ticks('a', 'sword'), t.ticks('a', 'dexterity')]).toEqual(['d4-1', 4, 17])
})

describe('LYO-17 a new resource point', () => {
  const buy = (dexterity) => ({ who: 'a', resource: 'heart', ticks: { dexterity } })

  it('costs twice the sum of the ratings, whatever is left in the pool', () => {
    const t = ticked({ pool: 1 })
    t.send('buyResource', buy(12))
    expect(t.sheet('a')).toMatchObject({ pool: 2, resources: { heart: 2 } })
    expect(t.refusal('buyResource', { ...buy(8), ticks: { dexterity: 8, sword: 4 } })).toBe('wrongTicks')
    expect(t.refusal('buyResource', { ...buy(8), ticks: { dexterity: 8, sword: 6 } })).toBe('accepted')
  })

  it('costs at least 2, and stops at 5', () => {
    expect(ticked({ resources: { body: 0, wits: 0, heart: 0 } }).refusal('buyResource', buy(2))).toBe('accepted')
    expect(ticked({ resources: { heart: 5 } }).refusal('buyResource', buy(20))).toBe('ratingFull')
  })
})
