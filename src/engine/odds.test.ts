import { expect, it } from 'vitest'
import { attack, check, evening, refusalOf } from '../table/testing.ts'
import { chanceIn, oddsOf } from './odds.ts'
import { d } from './play.ts'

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
