import { expect, it } from 'vitest'
import { attack, check, evening, refusalOf } from '../../table/testing.ts'
import { d } from '../play.ts'
import { chanceIn, chancesOf, oddsOf } from './odds.ts'

const { entities } = evening({ ann: { luck: 1, skill: 30, shields: { oak: { name: 'Oak' } } } }).table
const spec = { by: null, for: 'test', rule: 'T-0' }
const bite = (play) => attack(play, 'wolf', 'ann')

function fractions(query) {
  const { weights, denominator } = oddsOf(entities, query)
  return Object.fromEntries([...weights].map(([outcome, weight]) => [outcome, `${weight}/${denominator}`]))
}

it('follows an attack through the suggested defence', () => {
  // 37% to hit; a dodge stops one hit in three.
  expect(fractions({ rule: bite })).toEqual({ missed: '189/300', stopped: '37/300', wounded: '74/300' })
})

it.each(['oak', 'parry'])('follows a tactic that names %s', (option) => {
  const odds = fractions({ rule: bite, tactic: () => ({ option }) })
  expect(odds).toEqual({ missed: '126/200', stopped: '37/200', wounded: '37/200' })
})

it('counts a second try: 1 − 0.7²', () => {
  const query = { rule: (play) => check(play, play.character('ann')), tactic: () => ({ option: 'reroll' }) }
  expect(fractions(query)).toEqual({ success: '51/100', failure: '49/100' })
  expect(chanceIn(oddsOf(entities, query), 'success')).toBe(0.51)
  expect(chanceIn(oddsOf(entities, query), 'other')).toBe(0)
})

it('weighs the sums of several dice', () => {
  const odds = fractions({ rule: (play) => String(play.roll(d(4, 2), spec)) })
  expect(odds).toEqual({ 2: '1/16', 3: '2/16', 4: '3/16', 5: '4/16', 6: '3/16', 7: '2/16', 8: '1/16' })
})

it('branches once for each grade, never for flavour, and not past the event that settles it', () => {
  let paths = 0
  const odds = fractions({
    rule(play) {
      paths++
      play.flavour(d(20), spec)
      play.report({ type: play.grade(d(10, 2), spec, (total) => (total >= 19 ? 'high' : 'low')) })
      return String(play.roll(d(100), spec))
    },
    settle: ({ type }) => type,
  })
  expect(odds).toEqual({ high: '3/100', low: '97/100' })
  expect(paths).toBe(2)
})

it('refuses a tree that is too wide', () => {
  const rule = (play) => String([1, 2, 3].map(() => play.roll(d(100), spec)).length)
  expect(refusalOf(() => oddsOf(new Map(), { rule }))).toContain('20,000')
})

it.each([1, 6])('refuses a loop with no bound, which goes on at each %i', (face) => {
  const rule = (play) => {
    for (let tries = 0; tries < 5000; tries++) if (!play.grade(d(6), spec, (die) => die === face)) return 'done'
    throw new Error('Followed for ever')
  }
  expect(refusalOf(() => oddsOf(new Map(), { rule }))).toContain('exact answer')
})

it('starts each path from the same state, and leaves the originals alone', () => {
  const before = structuredClone(entities)
  const rule = (play) => {
    const ann = play.character('ann')
    const seen = JSON.stringify([play.characters(), play.clock, play.fights(), play.count('character')])
    const face = play.roll(d(4), spec)
    if (face === 1) delete ann.shields.oak
    if (face === 2) play.remove('character', 'wolf')
    if (face === 3) play.put('character', { ...ann, id: play.newId() })
    play.put('fight', { id: 'brawl', fighters: {} })
    play.clock.now += ++ann.luck
    return seen
  }
  expect([...oddsOf(entities, { rule }).weights.values()]).toEqual([1n])
  expect(entities).toEqual(before)
})

it('gives exact chances where it can', () => {
  const { samples, outcomes, of } = chancesOf(entities, { rule: bite })
  expect([samples, outcomes.length, of('missed')]).toEqual([undefined, 3, { value: 0.63, low: 0.63, high: 0.63 }])
})

it('samples a loop with no bound: a 6 comes before a 1 or a 2 one time in three', () => {
  const rule = (play) => {
    for (;;) {
      const grade = play.grade(d(6), spec, (die) => (die === 6 ? 'won' : die <= 2 ? 'lost' : 'again'))
      if (grade !== 'again') return grade
    }
  }
  const { samples, of } = chancesOf(new Map(), { rule }, { samples: 10_000 })
  const { low, high } = of('won')
  expect([samples, low < 1 / 3, high > 1 / 3]).toEqual([10_000, true, true])
  expect(high - low).toBeCloseTo(2 * 1.96 * Math.sqrt(2 / 9 / 10_000), 3)
  // Wilson's bound for what never came up is z² / (n + z²).
  expect(of('other')).toEqual({ value: 0, low: 0, high: expect.closeTo(3.8415 / 10_003.8415, 7) })
  expect(chancesOf(new Map(), { rule }, { samples: 10_000 }).of('won')).toEqual(of('won'))
})

it('samples a tree that is too wide, with its tactic and its settling event', () => {
  const query = { rule: bite, tactic: () => ({ option: 'oak' }) }
  expect(chancesOf(entities, query, { paths: 2, samples: 20_000 }).of('stopped').value).toBeCloseTo(37 / 200, 2)
  expect(chancesOf(entities, { ...query, settle: () => 'early' }, { paths: 0 }).outcomes).toEqual(['early'])
})

it('passes on a refusal, and refuses a rule that never ends', () => {
  expect(() => chancesOf(entities, { rule: (play) => play.character('nobody').name })).toThrow('unknownCharacter')
  const rule = (play) => {
    for (;;) play.roll(d(6), spec)
  }
  expect(() => chancesOf(entities, { rule })).toThrow('oddsTooCostly')
})
