import { describe, expect, it } from 'vitest'
import { Bench, diceOf, maelis, swordsman, typesOf } from '../testing.ts'
import { WEEK, YEAR } from '../time/calendar.ts'

const having = (aptitudes, more = {}) => new Bench({ a: { aptitudes, ...more } })
const tries = (bench, aptitude, dice, args = {}, choices?) =>
  bench.do('check', { who: 'a', aptitude, difficulty: 0, ...args }, dice, choices)

describe('LYO-13 ticks', () => {
  it.each([
    ['a success on the maximum', 'd6', 6, { difficulty: 3 }, 1],
    ['the maximum of a d4-1', 'd4-1', 4, {}, 1],
    ['a maximum made by a bonus', 'd6', 5, { modifier: 1 }, 0],
    ['a maximum under a penalty', 'd6', 6, { modifier: -2 }, 1],
    ['a failure on the maximum', 'd6', 6, { difficulty: 6 }, 0],
  ])('%s', (_name, die, face, args, ticks) => {
    const bench = having({ strength: die })
    tries(bench, 'strength', [face], args)
    expect(bench.ticks('a', 'strength')).toBe(ticks)
  })

  it('gives none to the wounded', () => {
    const bench = having({ strength: 'd8' }, { wounds: { w: { value: 1 } } })
    tries(bench, 'strength', [6])
    expect(bench.ticks('a', 'strength')).toBe(0)
  })

  it('counts a won exchange and a wound test, but not a split die', () => {
    const duel = new Bench({ a: swordsman('d10'), b: swordsman('d6') }).start()
    duel.round([10, 6])
    duel.do('blow', { who: 'b' }, [10])
    expect([duel.ticks('a', 'sword'), duel.ticks('b', 'sword'), duel.ticks('b', 'resistance')]).toEqual([1, 0, 1])
    const beset = new Bench({ a: swordsman('d10'), b: swordsman('d6'), c: swordsman('d6') }).start()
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
    const bench = having({ stealth: { rank, ticks: needed - 2 } })
    tries(bench, 'stealth', [face])
    expect(bench.die('a', 'stealth')).toBe(rank)
    tries(bench, 'stealth', [face])
    expect([bench.die('a', 'stealth'), bench.ticks('a', 'stealth')]).toEqual([next, 0])
  })

  it('stops a natural aptitude at d10, where it still gathers ticks', () => {
    const bench = having({ strength: { rank: 'd10', ticks: 12 } })
    tries(bench, 'strength', [10])
    expect([bench.die('a', 'strength'), bench.ticks('a', 'strength')]).toEqual(['d10', 13])
  })

  it('turns general combat into a speciality: the weapon in hand, or else the player’s pick', () => {
    const combat = { rank: 'd4', ticks: 5 }
    const armed = new Bench({ a: { aptitudes: { combat }, equipment: { main: 'mace' } }, b: swordsman('d6') }).start()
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
    const bench = new Bench({
      a: swordsman('d6', { aptitudes: { sword: { rank: 'd6', ticks: 7 } } }),
      b: swordsman('d6'),
    }).start()
    tries(bench, 'sword', [6])
    expect(diceOf(bench.round([1, 1]))).toEqual([6, 6])
    expect(bench.die('a', 'sword')).toBe('d8')
  })
})

describe('LYO-15 learning from a master', () => {
  const school = () =>
    new Bench({
      a: { aptitudes: { care: { rank: 'd4', ticks: 2 } } },
      m: { aptitudes: { care: 'd8', strength: 'd10', bow: 'd4' } },
    })
  const lesson = { who: 'a', target: 'm', aptitude: 'care' }

  it('gives a rank after a week, keeps the ticks, and then wants a better master', () => {
    const bench = school()
    bench.do('study', lesson)
    expect(bench.refusal('study', { ...lesson, aptitude: 'bow' })).toBe('alreadyStudying')
    bench.wait(WEEK - 1)
    expect(bench.die('a', 'care')).toBe('d4')
    bench.wait(1)
    expect([bench.die('a', 'care'), bench.ticks('a', 'care')]).toEqual(['d6', 2])
    expect(bench.refusal('study', lesson)).toBe('masterTooWeak')
  })

  it('is for the trade and personal aptitudes only', () => {
    expect(school().refusal('study', { ...lesson, aptitude: 'strength' })).toBe('notPersonal')
    expect(school().refusal('study', { who: 'a', aptitude: 'trade', masterDie: 'd6' })).toBe('accepted')
  })

  it('comes to nothing if the master dies', () => {
    const bench = school()
    bench.do('study', lesson)
    bench.edit('m', 'status', 'dead')
    expect(typesOf(bench.wait(WEEK))).toContain('studyFruitless')
  })

  it('LYO-16 teaches an unknown aptitude at d4-1, from a d4', () => {
    const bench = school()
    expect(bench.refusal('study', { who: 'a', aptitude: 'sling', masterDie: 'd4-1' })).toBe('masterTooWeak')
    bench.do('study', { ...lesson, aptitude: 'bow' })
    bench.wait(WEEK)
    expect(bench.die('a', 'bow')).toBe('d4-1')
  })
})

const ticked = (changes = {}) =>
  new Bench({
    a: maelis({ aptitudes: { sword: { rank: 'd10', ticks: 11 }, dexterity: { rank: 'd10', ticks: 20 } }, ...changes }),
  })

it('LYO-16 buys a new aptitude with exactly 10 ticks, from anywhere', () => {
  const bench = ticked()
  const learn = (ticks, aptitude = 'sling') => ({ who: 'a', aptitude, ticks })
  expect(bench.refusal('learn', learn({ sword: 9 }))).toBe('wrongTicks')
  expect(bench.refusal('learn', learn({ sword: 9, bow: 1 }))).toBe('ticksShort')
  expect(bench.refusal('learn', learn({ sword: 10 }, 'bow'))).toBe('alreadyHeld')
  bench.do('learn', learn({ sword: 7, dexterity: 3 }))
  expect([bench.die('a', 'sling'), bench.ticks('a', 'sword'), bench.ticks('a', 'dexterity')]).toEqual(['d4-1', 4, 17])
})

describe('LYO-17 a new resource point', () => {
  const buy = (dexterity) => ({ who: 'a', resource: 'heart', ticks: { dexterity } })

  it('costs twice the sum of the ratings, whatever is left in the pool', () => {
    const bench = ticked({ pool: 1 })
    bench.do('buyResource', buy(12))
    expect(bench.sheet('a')).toMatchObject({ pool: 2, resources: { heart: 2 } })
    expect(bench.refusal('buyResource', { ...buy(8), ticks: { dexterity: 8, sword: 4 } })).toBe('wrongTicks')
    expect(bench.refusal('buyResource', { ...buy(8), ticks: { dexterity: 8, sword: 6 } })).toBe('accepted')
  })

  it('costs at least 2, and stops at 5', () => {
    expect(ticked({ resources: { body: 0, wits: 0, heart: 0 } }).refusal('buyResource', buy(2))).toBe('accepted')
    expect(ticked({ resources: { heart: 5 } }).refusal('buyResource', buy(20))).toBe('ratingFull')
  })
})

describe('LYO-45 ageing', () => {
  // Strength, dexterity, resistance, movement, perception, combat, stealth, eloquence, trade.
  const nine = (...first) => [...first, ...Array(9 - first.length).fill(20)]
  const aged = (age, resistance = 'd6', more = {}) => having({ strength: 'd8', resistance }, { age, ...more })

  it('rolls Destiny for each aptitude at 50, 55… on the clock', () => {
    const bench = aged(48)
    bench.wait(YEAR)
    bench.wait(5 * YEAR, nine())
    bench.wait(YEAR, nine(2, 6, 14, 1))
    expect([bench.sheet('a').age, ...['strength', 'resistance', 'movement'].map((id) => bench.die('a', id))]).toEqual([
      55,
      'd6',
      'd6',
      'none',
    ])
  })

  it('takes a rank from everything at 90, with no roll', () => {
    const bench = aged(89)
    bench.wait(YEAR)
    expect([bench.die('a', 'strength'), bench.die('a', 'resistance')]).toEqual(['d6', 'd4'])
  })

  it('kills when base Resistance reaches 0, and halts the clock', () => {
    const bench = aged(89, 'd4')
    expect(typesOf(bench.wait(30 * YEAR))).toContain('timeHalted')
    expect(bench.sheet('a')).toMatchObject({ status: 'dead', age: 95 })
  })

  it('does not kill for a Resistance that only wounds bring to 0', () => {
    const bench = aged(89, 'd4', { wounds: { w: { value: 1 } } })
    bench.do('growOlder', { who: 'a', years: 1 })
    expect([bench.baseDie('a', 'resistance'), bench.sheet('a').status]).toEqual(['d4-1', 'active'])
  })

  it('leaves the ageless alone', () => {
    expect(typesOf(aged(89, 'd4', { ageless: true }).wait(30 * YEAR))).toEqual(['timePasses', 'timeReached'])
  })
})
