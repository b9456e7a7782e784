import { describe, expect, it } from 'vitest'
import { Bench, diceOf, eventOf, maelis, typesOf } from '../testing.ts'
import { DAY, HOUR, MINUTE } from '../time/calendar.ts'

const victim = (resistance, more = {}, settings?) => new Bench({ a: { aptitudes: { resistance }, ...more } }, settings)
const ironclad = (settings?) => victim('d8', { equipment: { armour: 'iron' } }, settings)
const sword = { who: 'a', margin: 3, weapon: 'sword' }

describe('LYO-30 the wound test', () => {
  it('is passed above the margin, and failed at it', () => {
    const bench = ironclad()
    expect(typesOf(bench.do('blow', sword, [5, 4, 5]))).toContain('unhurt')
    bench.do('blow', sword, [5, 4, 6, 1])
    expect([bench.wounds('a'), bench.sheet('a').status]).toEqual([[3], 'active'])
  })

  it('calls for Destiny below 0, and not at 0', () => {
    expect(diceOf(ironclad().do('blow', sword, [2, 1, 9, 10, 1]))).toEqual([8, 8, 10, 20, 6])
    expect(diceOf(ironclad().do('blow', sword, [2, 1, 3, 1]))).toEqual([8, 8, 10, 6])
  })

  it('can call for Destiny below the margin instead', () => {
    const settings = { destinyTrigger: 'belowMargin' }
    expect(diceOf(ironclad(settings).do('blow', sword, [5, 4, 7, 10, 1]))).toContain(20)
    expect(diceOf(ironclad(settings).do('blow', sword, [5, 4, 6, 1]))).not.toContain(20)
  })

  it.each([
    ...['staff', 'shield'].map((weapon) => [weapon, 4]),
    ['dagger', 8],
    ...['sword', 'flail', 'axe', 'hammer', 'mace', 'halberd', 'lance', 'pike'].map((weapon) => [weapon, 10]),
  ])('takes off a %s’s d%i', (weapon, sides) => {
    expect(diceOf(victim('d8').do('blow', { who: 'a', weapon }, [7, 1]))).toEqual([8, sides])
  })

  it.each([
    ['leather', 4],
    ['iron', 8],
    ['steel', 10],
  ])('adds %s’s d%i, even for the wounded, and takes nothing off for bare hands', (armour, sides) => {
    const bench = victim('d8', { equipment: { armour }, wounds: { w: { value: 1 } } })
    expect(diceOf(bench.do('blow', { who: 'a' }, [5, 1]))).toEqual([6, sides])
  })

  it('takes points, asked for before the dice', () => {
    const bench = new Bench({ a: maelis() })
    expect(eventOf(bench.do('blow', sword, [5, 1, 5], ['spend:3']), 'tested').total).toBe(4)
    expect([bench.wounds('a'), bench.sheet('a').pool]).toEqual([[], 3])
  })
})

it('LYO-31 lowers every aptitude by a rank, and nothing else', () => {
  const bench = new Bench({ a: maelis() })
  bench.do('wound', { who: 'a' }, [1])
  expect(['sword', 'shield', 'resistance', 'care', 'stealth'].map((id) => bench.die('a', id))).toEqual([
    'd8',
    'd4',
    'd6',
    'd4-1',
    'none',
  ])
  expect(bench.sheet('a')).toMatchObject({ pool: 6, resources: { body: 3 } })
})

describe('LYO-32, LYO-33 Destiny', () => {
  const fate = (bench, dice) => {
    const events = bench.do('wound', { who: 'a', destiny: true }, dice)
    return [diceOf(events)[0], bench.sheet('a').status, bench.sheet('a').afterEffectsPending !== null]
  }

  it.each([
    [[1], 'dead', false],
    [[2, 1], 'outOfAction', true],
    [[5, 1], 'outOfAction', true],
    [[6, 1], 'outOfAction', false],
    [[20, 1], 'outOfAction', false],
  ])('%j leaves them %s; after-effects pending: %s', (dice, status, isPending) => {
    expect(fate(victim('d8'), dice)).toEqual([20, status, isPending])
  })

  it('can be a grim d6, or the GM’s own die', () => {
    expect(fate(victim('d8', {}, { destinyFaces: 'grim' }), [3, 1])).toEqual([6, 'outOfAction', true])
    expect(fate(victim('d8', {}, { destinyFaces: 'grim' }), [4, 1])).toEqual([6, 'outOfAction', false])
    const bench = victim('d8')
    bench.do('setContent', { kind: 'destiny', id: 'red', entry: { faces: 11 } })
    expect(fate(bench, [11])).toEqual([30, 'dead', false])
  })
})

describe('LYO-35 Resistance at 0', () => {
  function floored() {
    const bench = victim('d6')
    bench.do('wound', { who: 'a' }, [1])
    bench.do('wound', { who: 'a' }, [1])
    expect(bench.sheet('a').status).toBe('active')
    bench.do('wound', { who: 'a' })
    return bench
  }

  it('puts a d6 out at the third wound, for a quarter of an hour', () => {
    const bench = floored()
    bench.wait(15 * MINUTE - 1)
    expect(bench.refusal('check', { who: 'a', aptitude: 'strength', difficulty: -1 })).toBe('cannotAct')
    bench.wait(1)
    expect([bench.sheet('a').status, bench.die('a', 'resistance')]).toEqual(['active', 'none'])
  })

  it('ends sooner at the GM’s word', () => {
    const bench = floored()
    bench.do('rouse', { who: 'a' })
    expect(bench.sheet('a')).toMatchObject({ status: 'active', outUntil: null })
  })

  it('calls for one Destiny roll at any further wound, and starts the quarter again', () => {
    const bench = floored()
    bench.wait(10 * MINUTE)
    expect(diceOf(bench.do('blow', { who: 'a' }, [9]))).toEqual([20])
    expect(diceOf(bench.do('blow', sword, [5, 9]))).toEqual([10, 20])
    expect(bench.sheet('a').outUntil).toBe(bench.now + 15 * MINUTE)
  })
})

/** Wounds of 3 and 2, and 11 days to heal. `b` can treat them. */
function ward({ pending = false, carer = { aptitudes: { care: 'd12' } } } = {}) {
  const bench = new Bench({ a: { aptitudes: { resistance: 'd10', care: 'd10' } }, b: carer })
  bench.do('wound', { who: 'a', value: 3 }, [1])
  bench.do('wound', { who: 'a', value: 2, destiny: pending }, pending ? [3, 4] : [4])
  return bench
}
const daysLeft = (bench) => (bench.sheet('a').healing.endsAt - bench.now) / DAY
const care = { who: 'b', target: 'a' }

describe('LYO-36 healing time', () => {
  it('is 10 − the roll + the values, after which every rank returns at once', () => {
    const bench = ward()
    expect(daysLeft(bench)).toBe(11)
    bench.wait(11 * DAY - 1)
    expect(bench.die('a', 'resistance')).toBe('d6')
    bench.wait(1)
    expect([bench.die('a', 'resistance'), bench.sheet('a').healing]).toEqual(['d10', null])
  })

  it('is a day at least', () => {
    const bench = victim('d30')
    bench.do('wound', { who: 'a' }, [20])
    expect(daysLeft(bench)).toBe(1)
  })

  it('is rolled when the fight ends, and counted from the latest wound', () => {
    const bench = new Bench({ a: { aptitudes: { resistance: 'd8', strength: 'd6' } }, b: {} }).start()
    const wounded = bench.now
    bench.do('wound', { who: 'a', value: 2 })
    bench.round([1, 2])
    expect(diceOf(bench.do('endFight', {}, [5]))).toEqual([6])
    expect(bench.sheet('a').healing.endsAt).toBe(wounded + 7 * DAY)
  })

  it('keeps its length when the GM resets the clock', () => {
    const bench = ward()
    bench.do('setClock', { time: 900 * DAY })
    expect(daysLeft(bench)).toBe(11)
  })
})

describe('LYO-37 care', () => {
  it.each([
    [8, 8, 0],
    [12, 6, 0],
    [5, 11, 0],
    [3, 11, 2],
  ])('a total of %i against 5 leaves %i days and %i after-effects', (face, days, afterEffectsOwed) => {
    const bench = ward({ pending: true })
    bench.do('care', care, [face])
    expect(daysLeft(bench)).toBe(days)
    expect(bench.sheet('a')).toMatchObject({ afterEffectsOwed, afterEffectsPending: null })
  })

  it('gives no after-effects when none were pending, and one attempt only', () => {
    const bench = ward()
    bench.do('care', care, [1])
    expect(bench.sheet('a').afterEffectsOwed).toBe(0)
    expect(bench.refusal('care', care, [12])).toBe('careTried')
  })

  it('leaves 72 hours, after which the whole sum stays, though healing can still be shortened', () => {
    const bench = ward({ pending: true })
    bench.wait(72 * HOUR)
    expect(bench.sheet('a').afterEffectsOwed).toBe(0)
    bench.wait(DAY)
    bench.do('care', care, [7])
    expect([bench.sheet('a').afterEffectsOwed, daysLeft(bench)]).toEqual([5, 5])
  })

  it('fixes the after-effects when healing ends first', () => {
    const bench = victim('d30')
    bench.do('wound', { who: 'a', value: 2, destiny: true }, [2, 20])
    bench.wait(DAY)
    expect(bench.sheet('a')).toMatchObject({ wounds: {}, afterEffectsOwed: 2 })
  })

  it('takes a physician’s trade, or one’s own care, but no other trade', () => {
    const trader = (kind) => ward({ carer: { trade: { kind }, aptitudes: { trade: 'd8' } } })
    expect(diceOf(trader('physician').do('care', care, [6]))).toEqual([8])
    expect(trader('sailor').refusal('care', care)).toBe('onlyElementary')
    expect(diceOf(ward().do('care', { who: 'a', target: 'a' }, [6]))).toEqual([6])
  })
})

it('LYO-38 starts again after a new wound, with a new attempt at care', () => {
  const bench = ward()
  bench.do('care', care, [8])
  bench.wait(4 * DAY)
  bench.do('wound', { who: 'a', value: 4 }, [2])
  expect([daysLeft(bench), bench.sheet('a').healing.careTried]).toEqual([17, false])
})

describe('LYO-39 after-effects', () => {
  const scarred = () => new Bench({ a: maelis({ afterEffectsOwed: 2 }) })

  it('may carry a penalty on one aptitude', () => {
    const bench = scarred()
    bench.do('afterEffect', { who: 'a', text: 'Bad knee', aptitude: 'movement', penalty: 2 })
    const verdict = (aptitude) => typesOf(bench.do('check', { who: 'a', aptitude, difficulty: 3 }, [5])).at(-1)
    expect([verdict('movement'), verdict('strength'), bench.sheet('a').afterEffectsOwed]).toEqual([
      'failed',
      'succeeded',
      1,
    ])
  })

  it('may cost a base rank, or nothing at all', () => {
    const bench = scarred()
    bench.do('afterEffect', { who: 'a', kind: 'scar' })
    bench.do('afterEffect', { who: 'a', kind: 'weakArm' })
    expect([bench.baseDie('a', 'strength'), Object.keys(bench.sheet('a').afterEffects).length]).toEqual(['d4', 2])
    expect(bench.refusal('afterEffect', { who: 'a', text: 'Vague', penalty: 1 })).toBe('whichAptitude')
  })
})
