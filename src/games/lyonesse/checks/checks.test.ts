import { describe, expect, it } from 'vitest'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { maelis, tableOf } from '../testing.ts'
import { halfDie } from './resources.ts'

const alone = (sheet, settings?) => tableOf({ a: sheet }, { settings })
const strong = (die, more = {}) => alone({ aptitudes: { strength: die }, ...more })
const tries = (t, args, dice, choices?) => t.send('check', { who: 'a', aptitude: 'strength', ...args }, dice, choices)
const succeeds = (events) => events.types.includes('succeeded')

describe('LYO-01 the ladder', () => {
  it.each([
    ['d4-1', 4],
    ['d4', 4],
    ['d6', 6],
    ['d8', 8],
    ['d10', 10],
    ['d12', 12],
    ['d20', 20],
    ['d30', 30],
  ])('%s is one die of %i sides, which never explodes', (die, sides) => {
    expect(tries(strong(die), {}, [sides]).sides).toEqual([sides])
  })

  it('takes 1 off a d4-1, and nothing off a d3', () => {
    expect(succeeds(tries(strong('d4-1'), { difficulty: 0 }, [1]))).toBe(false)
    const events = tries(alone({}, { lowestDie: 'd3' }), { difficulty: 0 }, [1])
    expect([events.sides, succeeds(events)]).toEqual([[3], true])
  })

  it('refuses a die that is not on the ladder', () => {
    expect(() => strong('d7')).toThrow('notAmong')
  })
})

it('LYO-02 gives everyone the natural and common aptitudes, and no personal one but the trade', () => {
  const t = alone({})
  expect(['strength', 'combat', 'stealth', 'trade', 'care', 'bow'].map((id) => t.die('a', id))).toEqual([
    'd4-1',
    'd4-1',
    'd4-1',
    'd4-1',
    'none',
    'none',
  ])
})

describe('LYO-03 the lists', () => {
  it('marks our placeholders', () => {
    const marked = (list) => Object.keys(list.entries).filter((id) => list.entries[id].placeholder)
    expect(marked(aptitudes)).toEqual([
      ...['perception', 'stealth', 'eloquence'],
      ...['riding', 'woodcraft', 'sleight', 'lore', 'fairyLore', 'etiquette', 'music'],
    ])
    expect(marked(resources)).toEqual(['body', 'wits', 'heart'])
  })

  it('takes the GM’s own aptitudes, personal and helped by wits unless said otherwise', () => {
    const t = alone({ resources: { wits: 1 } })
    t.send('setContent', { kind: 'aptitude', id: 'riding', entry: { name: 'Riding', kind: 'common' } })
    t.send('setContent', { kind: 'aptitude', id: 'harp', entry: { name: 'Harp' } })
    expect([t.die('a', 'riding'), t.die('a', 'harp')]).toEqual(['d4-1', 'none'])
    expect(succeeds(tries(t, { aptitude: 'riding', difficulty: 3, points: 1 }, [4]))).toBe(true)
    expect(t.refusal('check', { who: 'a', aptitude: 'flying' })).toBe('notListed')
  })

  it('goes on using an aptitude that was retired', () => {
    const t = strong('d6')
    t.send('retireContent', { kind: 'aptitude', id: 'strength' })
    expect(tries(t, {}, [3]).sides).toEqual([6])
  })
})

describe('LYO-04, LYO-05 checks', () => {
  it.each([
    ['d6', 3, 0, 3, false],
    ['d6', 4, 0, 3, true],
    ['d4-1', 1, 0, -1, true],
    ['d8', 4, 1, 3, true],
    ['d8', 2, 1, 3, false],
    ['d4', 1, -3, -3, true],
    ['d4', 1, 7, 7, true],
  ])('%s showing %i, with %i, against %i: %s', (die, face, modifier, difficulty, expected) => {
    expect(succeeds(tries(strong(die), { modifier, difficulty }, [face]))).toBe(expected)
  })

  it('has a whole group roll at once', () => {
    const t = tableOf({ a: maelis(), b: {}, c: { aptitudes: { strength: 'none' } } })
    const events = t.send(
      'groupCheck',
      { party: ['a', 'b', 'c'], aptitude: 'strength', difficulty: 3 },
      [2, 4],
      ['spend:2'],
    )
    expect(events.types.filter((type) => type === 'passed' || type === 'fellShort')).toEqual([
      'passed',
      'fellShort',
      'fellShort',
    ])
    expect(t.sheet('a').pool).toBe(4)
  })
})

describe('LYO-06 opposed checks', () => {
  const oppose = (dice) =>
    tableOf({ a: { aptitudes: { strength: 'd8' } }, b: { aptitudes: { movement: 'd8' } } }).send(
      'oppose',
      { who: 'a', aptitude: 'strength', target: 'b', against: 'movement' },
      dice,
    )

  it('gives it to the higher total, by the difference', () => {
    expect(oppose([7, 3]).first('won')).toMatchObject({ who: 'a', margin: 4 })
    expect(oppose([2, 3]).first('won')).toMatchObject({ who: 'b', margin: 1 })
  })

  it('gives a tie to nobody', () => {
    expect(oppose([8, 8]).types).toEqual(['opposes', 'rolled', 'rolled', 'compared', 'tied'])
  })
})

describe('LYO-07 resource points', () => {
  const rich = (die, more?) => strong(die, { resources: { body: 3, wits: 2, heart: 1 }, ...more })
  const refusalOf = (t, args) => t.refusal('check', { who: 'a', aptitude: 'strength', ...args }, [1])

  it('caps at half the die', () => {
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map(halfDie)).toEqual([0, 1, 2, 3, 4, 5, 6, 10, 15])
  })

  it('adds 1 a point, out of the pool and not the rating', () => {
    const t = rich('d4')
    expect(succeeds(tries(t, { difficulty: 3, points: 2 }, [2]))).toBe(true)
    expect(t.sheet('a')).toMatchObject({ pool: 4, resources: { body: 3 } })
  })

  it('keeps them spent on a failure', () => {
    const t = rich('d4')
    tries(t, { difficulty: 3, points: 1 }, [1])
    expect(t.sheet('a').pool).toBe(5)
  })

  it('names the cap that is in the way', () => {
    expect(refusalOf(rich('d4'), { points: 3 })).toBe('overHalfDie')
    expect(refusalOf(rich('d10'), { points: 4 })).toBe('overRating')
    expect(refusalOf(rich('d10', { pool: 2 }), { points: 3 })).toBe('poolShort')
    expect(refusalOf(rich('d10'), { points: 2, resource: 'heart' })).toBe('overRating')
    expect(refusalOf(rich('d6', { wounds: { w: { value: 1 } } }), { points: 3 })).toBe('overHalfDie')
  })

  it('offers what a failure lacks only when all is calm, and only within the caps', () => {
    const t = rich('d6')
    expect(() => tries(t, { difficulty: 3 }, [2], ['spend:2'])).toThrow('unusedChoice')
    t.send('calm')
    expect(succeeds(tries(t, { difficulty: 3 }, [2], ['spend:2']))).toBe(true)
    expect(t.sheet('a').pool).toBe(4)
    expect(() => tries(t, { difficulty: 5, points: 1 }, [2], ['most'])).toThrow('unusedChoice')
    t.send('tension')
    expect(() => tries(t, { difficulty: 3 }, [2], ['most'])).toThrow('unusedChoice')
  })
})

it('LYO-08 refills every pool at once, but not during a fight', () => {
  const t = tableOf({ a: maelis({ pool: 1 }), b: maelis({ pool: 0 }) }).inFight()
  expect(t.refusal('calm')).toBe('noCalmInFight')
  t.send('endFight')
  t.send('calm')
  expect([t.sheet('a').pool, t.sheet('b').pool]).toEqual([6, 6])
})

describe('LYO-34 an aptitude at 0', () => {
  const sheet = { aptitudes: { strength: 'none' }, resources: { body: 3 } }

  it('rolls no die, and manages only what is elementary', () => {
    const t = alone(sheet)
    expect(tries(t, { difficulty: -1 }, []).types).toEqual(['attempts', 'noDie', 'succeeded'])
    expect(t.refusal('check', { who: 'a', aptitude: 'strength', difficulty: 0 })).toBe('onlyElementary')
    expect(t.refusal('check', { who: 'a', aptitude: 'care', difficulty: 0 })).toBe('onlyElementary')
    expect(t.refusal('check', { who: 'a', aptitude: 'strength', difficulty: -1, points: 1 })).toBe('overHalfDie')
  })

  it('follows the scale of difficulties', () => {
    const t = alone(sheet, { difficultyScale: 'fromOne' })
    expect(succeeds(tries(t, { difficulty: 1, modifier: 2 }, []))).toBe(true)
    expect(t.refusal('check', { who: 'a', aptitude: 'strength', difficulty: 2 })).toBe('onlyElementary')
  })
})
