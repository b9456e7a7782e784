import { describe, expect, it } from 'vitest'
import { maelis, tableOf } from '../testing.ts'
import { DAY, HOUR, MINUTE } from '../time/calendar.ts'

const victim = (resistance, more = {}, settings?) =>
  tableOf({ a: { aptitudes: { resistance }, ...more } }, { settings, seed: 1 })
const ironclad = (settings?) => victim('d8', { equipment: { armour: 'iron' } }, settings)
const sword = { who: 'a', margin: 3, weapon: 'sword' }

describe('LYO-30 the wound test', () => {
  it('is passed above the margin, and failed at it', () => {
    const t = ironclad()
    expect(t.send('blow', sword, [5, 4, 5]).types).toContain('unhurt')
    t.send('blow', sword, [5, 4, 6, 1])
    expect([t.wounds('a'), t.sheet('a').status]).toEqual([[3], 'active'])
  })

  it('calls for Destiny below 0, and not at 0', () => {
    expect(ironclad().send('blow', sword, [2, 1, 9, 10, 1]).sides).toEqual([8, 8, 10, 20, 6])
    expect(ironclad().send('blow', sword, [2, 1, 3, 1]).sides).toEqual([8, 8, 10, 6])
  })

  it('can call for Destiny below the margin instead', () => {
    const settings = { destinyTrigger: 'belowMargin' }
    expect(ironclad(settings).send('blow', sword, [5, 4, 7, 10, 1]).sides).toContain(20)
    expect(ironclad(settings).send('blow', sword, [5, 4, 6, 1]).sides).not.toContain(20)
  })

  it.each([
    ...['staff', 'shield'].map((weapon) => [weapon, 4]),
    ['dagger', 8],
    ...['sword', 'flail', 'axe', 'hammer', 'mace', 'halberd', 'lance', 'pike'].map((weapon) => [weapon, 10]),
  ])('takes off a %s’s d%i', (weapon, sides) => {
    expect(victim('d8').send('blow', { who: 'a', weapon }, [7, 1]).sides).toEqual([8, sides])
  })

  it.each([
    ['leather', 4],
    ['iron', 8],
    ['steel', 10],
  ])('adds %s’s d%i, even for the wounded, and takes nothing off for bare hands', (armour, sides) => {
    const t = victim('d8', { equipment: { armour }, wounds: { w: { value: 1 } } })
    expect(t.send('blow', { who: 'a' }, [5, 1]).sides).toEqual([6, sides])
  })

  it('takes points, asked for before the dice', () => {
    const t = tableOf({ a: maelis() })
    expect(t.send('blow', sword, [5, 1, 5], ['spend:3']).first('tested').total).toBe(4)
    expect([t.wounds('a'), t.sheet('a').pool]).toEqual([[], 3])
  })
})

it('LYO-31 lowers every aptitude by a rank, and nothing else', () => {
  const t = tableOf({ a: maelis() })
  t.send('wound', { who: 'a' }, [1])
  expect(['sword', 'shield', 'resistance', 'care', 'stealth'].map((id) => t.die('a', id))).toEqual([
    'd8',
    'd4',
    'd6',
    'd4-1',
    'none',
  ])
  expect(t.sheet('a')).toMatchObject({ pool: 6, resources: { body: 3 } })
})

describe('LYO-32, LYO-33 Destiny', () => {
  const fate = (t, dice) => {
    const events = t.send('wound', { who: 'a', destiny: true }, dice)
    return [events.sides[0], t.sheet('a').status, t.sheet('a').afterEffectsPending !== null]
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
    const t = victim('d8')
    t.send('setContent', { kind: 'destiny', id: 'red', entry: { faces: 11 } })
    expect(fate(t, [11])).toEqual([30, 'dead', false])
  })
})

describe('LYO-35 Resistance at 0', () => {
  function floored() {
    const t = victim('d6')
    t.send('wound', { who: 'a' }, [1])
    t.send('wound', { who: 'a' }, [1])
    expect(t.sheet('a').status).toBe('active')
    t.send('wound', { who: 'a' })
    return t
  }

  it('puts a d6 out at the third wound, for a quarter of an hour', () => {
    const t = floored()
    t.advance(15 * MINUTE - 1)
    expect(t.refusal('check', { who: 'a', aptitude: 'strength', difficulty: -1 })).toBe('cannotAct')
    t.advance(1)
    expect([t.sheet('a').status, t.die('a', 'resistance')]).toEqual(['active', 'none'])
  })

  it('ends sooner at the GM’s word', () => {
    const t = floored()
    t.send('rouse', { who: 'a' })
    expect(t.sheet('a')).toMatchObject({ status: 'active', outUntil: null })
  })

  it('calls for one Destiny roll at any further wound, and starts the quarter again', () => {
    const t = floored()
    t.advance(10 * MINUTE)
    expect(t.send('blow', { who: 'a' }, [9]).sides).toEqual([20])
    expect(t.send('blow', sword, [5, 9]).sides).toEqual([10, 20])
    expect(t.sheet('a').outUntil).toBe(t.now() + 15 * MINUTE)
  })
})

/** Wounds of 3 and 2, and 11 days to heal. `b` can treat them. */
function patientEntities({ pending = false, carer = { aptitudes: { care: 'd12' } } } = {}) {
  const t = tableOf({ a: { aptitudes: { resistance: 'd10', care: 'd10' } }, b: carer })
  t.send('wound', { who: 'a', value: 3 }, [1])
  t.send('wound', { who: 'a', value: 2, destiny: pending }, pending ? [3, 4] : [4])
  return t
}
const daysLeft = (t) => (t.sheet('a').healing.endsAt - t.now()) / DAY
const care = { who: 'b', target: 'a' }

describe('LYO-36 healing time', () => {
  it('is 10 − the roll + the values, after which every rank returns at once', () => {
    const t = patientEntities()
    expect(daysLeft(t)).toBe(11)
    t.advance(11 * DAY - 1)
    expect(t.die('a', 'resistance')).toBe('d6')
    t.advance(1)
    expect([t.die('a', 'resistance'), t.sheet('a').healing]).toEqual(['d10', null])
  })

  it('is a day at least', () => {
    const t = victim('d30')
    t.send('wound', { who: 'a' }, [20])
    expect(daysLeft(t)).toBe(1)
  })

  it('is rolled when the fight ends, and counted from the latest wound', () => {
    const t = tableOf({ a: { aptitudes: { resistance: 'd8', strength: 'd6' } }, b: {} }).inFight()
    const wounded = t.now()
    t.send('wound', { who: 'a', value: 2 })
    t.round([1, 2])
    expect(t.send('endFight', {}, [5]).sides).toEqual([6])
    expect(t.sheet('a').healing.endsAt).toBe(wounded + 7 * DAY)
  })

  it('keeps its length when the GM resets the clock', () => {
    const t = patientEntities()
    t.send('setClock', { time: 900 * DAY })
    expect(daysLeft(t)).toBe(11)
  })
})

describe('LYO-37 care', () => {
  it.each([
    [8, 8, 0],
    [12, 6, 0],
    [5, 11, 0],
    [3, 11, 2],
  ])('a total of %i against 5 leaves %i days and %i after-effects', (face, days, afterEffectsOwed) => {
    const t = patientEntities({ pending: true })
    t.send('care', care, [face])
    expect(daysLeft(t)).toBe(days)
    expect(t.sheet('a')).toMatchObject({ afterEffectsOwed, afterEffectsPending: null })
  })

  it('gives no after-effects when none were pending, and one attempt only', () => {
    const t = patientEntities()
    t.send('care', care, [1])
    expect(t.sheet('a').afterEffectsOwed).toBe(0)
    expect(t.refusal('care', care, [12])).toBe('careTried')
  })

  it('leaves 72 hours, after which the whole sum stays, though healing can still be shortened', () => {
    const t = patientEntities({ pending: true })
    t.advance(72 * HOUR)
    expect(t.sheet('a').afterEffectsOwed).toBe(0)
    t.advance(DAY)
    t.send('care', care, [7])
    expect([t.sheet('a').afterEffectsOwed, daysLeft(t)]).toEqual([5, 5])
  })

  it('fixes the after-effects when healing ends first', () => {
    const t = victim('d30')
    t.send('wound', { who: 'a', value: 2, destiny: true }, [2, 20])
    t.advance(DAY)
    expect(t.sheet('a')).toMatchObject({ wounds: {}, afterEffectsOwed: 2 })
  })

  it('takes a physician’s trade, or one’s own care, but no other trade', () => {
    const trader = (kind) => patientEntities({ carer: { trade: { kind }, aptitudes: { trade: 'd8' } } })
    expect(trader('physician').send('care', care, [6]).sides).toEqual([8])
    expect(trader('sailor').refusal('care', care)).toBe('onlyElementary')
    expect(patientEntities().send('care', { who: 'a', target: 'a' }, [6]).sides).toEqual([6])
  })
})

it('LYO-38 starts again after a new wound, with a new attempt at care', () => {
  const t = patientEntities()
  t.send('care', care, [8])
  t.advance(4 * DAY)
  t.send('wound', { who: 'a', value: 4 }, [2])
  expect([daysLeft(t), t.sheet('a').healing.careTried]).toEqual([17, false])
})

describe('LYO-39 after-effects', () => {
  const scarred = () => tableOf({ a: maelis({ afterEffectsOwed: 2 }) })

  it('may carry a penalty on one aptitude', () => {
    const t = scarred()
    t.send('afterEffect', { who: 'a', text: 'Bad knee', aptitude: 'movement', penalty: 2 })
    const verdict = (aptitude) => t.send('check', { who: 'a', aptitude, difficulty: 3 }, [5]).types.at(-1)
    expect([verdict('movement'), verdict('strength'), t.sheet('a').afterEffectsOwed]).toEqual([
      'failed',
      'succeeded',
      1,
    ])
  })

  it('may cost a base rank, or nothing at all', () => {
    const t = scarred()
    t.send('afterEffect', { who: 'a', kind: 'scar' })
    t.send('afterEffect', { who: 'a', kind: 'weakArm' })
    expect([t.baseDie('a', 'strength'), Object.keys(t.sheet('a').afterEffects).length]).toEqual(['d4', 2])
    expect(t.refusal('afterEffect', { who: 'a', text: 'Vague', penalty: 1 })).toBe('whichAptitude')
  })
})
