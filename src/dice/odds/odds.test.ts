import { expect, test } from 'vitest'
import { odds } from '../index.ts'
import { refusalOf } from '../testing.ts'

test.each([
  ['4d6kh3', 15869n, 1296n],
  ['2d20kh1', 553n, 40n],
  ['2d6rr', 8n, 1n],
  ['2d6ro<3', 25n, 3n],
  ['(1d4)d6', 35n, 4n],
  ['20d20dh5dl5', 105n, 1n],
  ['repeat(2,1d2/2)', 1n, 1n],
  ['4dF', 0n, 1n],
])('the mean of %s is %i/%i', (expression, numerator, denominator) => {
  expect(odds(expression).mean).toEqual({ numerator, denominator })
})

test('weights too large for a float still give probabilities and a deviation', () => {
  const { outcomes, denominator, deviation } = odds('1000d6')
  expect(denominator).toBe(6n ** 1000n)
  expect(outcomes.slice(0, 3).map(({ weight }) => weight)).toEqual([1n, 1000n, 500500n])
  expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12)
  expect(deviation).toBeCloseTo(Math.sqrt((1000 * 35) / 12), 9)
})

test('large or negative totals cost the deviation nothing', () => {
  expect(odds('1d2-1000000*1000000*999').deviation).toBe(0.5)
})

test('an exploding die is followed for nine more dice', () => {
  const { outcomes, leftOut, denominator } = odds('1d6!')
  expect([outcomes.length, outcomes.at(-1).value, leftOut, denominator]).toEqual([50, 59, 1n, 6n ** 10n])
})

test.each([
  ['1d6/(1d2-1)', 'dice.divisionByZero'],
  ['(1d4-2)d6', 'dice.negativeCount'],
  ['(1d2+999)d6', 'dice.tooManyDice'],
  ['1d(1d6)!', 'dice.endlessExplosion'],
  ['1d1001*1000000*1000000', 'dice.totalTooLarge'],
  ['repeat(2,1d2*300*1000000*1000000)', 'dice.totalTooLarge'],
  ['1000d1000000', 'dice.tooCostly'],
  ['1d10000*1d10000', 'dice.tooCostly'],
])('refuses %s', (expression, key) => {
  expect(refusalOf(() => odds(expression)).key).toBe(key)
})

test.each([0, 101, 1.5, Number.NaN])('refuses a depth of %d', (depth) => {
  expect(refusalOf(() => odds('1d6!', { depth })).key).toBe('dice.depth')
})
