import fc from 'fast-check'
import { expect, test } from 'vitest'
import { odds } from './odds.ts'
import { chancesOf, exactColumn, figuresIn, rangesOf } from './rows.ts'
import { roundedShares } from './shares.ts'

const tenths = (shares) => roundedShares(shares, 1000).map((share) => Math.round(share * 1000))
const rowsOf = (expression) => chancesOf(odds(expression), rangesOf([odds(expression)], 100))
const { percent } = figuresIn('en')

test('equal shares stay equal where the total allows it', () => {
  expect(tenths([1 / 6, 1 / 6, 4 / 6])).toEqual([167, 167, 666])
  expect(tenths([1 / 3, 1 / 3, 1 / 3]).sort()).toEqual([333, 333, 334])
})

test('shares total 100%, and none is off by a step', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 20 }), (weights) => {
      const shares = weights.map((weight) => weight / weights.reduce((a, b) => a + b))
      const shown = tenths(shares)
      expect(shown.reduce((a, b) => a + b)).toBe(1000)
      for (const [index, share] of shares.entries()) expect(Math.abs(shown[index] - share * 1000)).toBeLessThan(1)
    }),
    { seed: 3, numRuns: 500 },
  )
})

test('a slight chance is not rounded away', () => {
  expect(roundedShares([0.9996, 0.0004], 1000)).toEqual([0.9996, 0.0004])
})

test.each(['2d30', '2d32', '2d45', '3d20', '2d50'])('the column of %s totals 100.0%', (expression) => {
  const { shares } = exactColumn(rowsOf(expression))
  expect((shares.reduce((sum, share) => sum + share) * 100).toFixed(1)).toBe('100.0')
})

test('well-known chances keep their figures, and the column says that its total is off', () => {
  const { shares, isOff } = exactColumn(rowsOf('1d6'))
  expect([shares.map(percent), isOff]).toEqual([Array(6).fill('16.67%'), true])
  expect(percent(exactColumn(rowsOf('2d6')).shares[5])).toBe('16.67%')
  expect(exactColumn(rowsOf('2d2')).isOff).toBe(false)
})

test.each([
  ['1d6!', 0, 'atLeast', '100.00%'],
  ['3d6!!kh2*2+1', 0, 'atLeast', '100.00%'],
  ['2d6rr!', 0, 'atLeast', '100.00%'],
  ['repeat(2,1d6!)', 0, 'atLeast', '100.00%'],
  ['5d10!cs>=8', 0, 'atLeast', '100.00%'],
  ['(1d6!)>=1', 0, 'exactly', '100.00%'],
  ['2d6!kh1', -1, 'atMost', '100.00%'],
  ['10-1d6!', -1, 'atMost', '100.00%'],
  ['1d6!', -1, 'atMost', '>\u00a099.99%'],
  ['10-1d6!', 0, 'atLeast', '>\u00a099.99%'],
  ['(1d6!)<100', 0, 'exactly', '>\u00a099.99%'],
])('%s, row %i, %s: only what is certain reads 100%', (expression, row, reading, text) => {
  expect(percent(rowsOf(expression).at(row)[reading])).toBe(text)
})
