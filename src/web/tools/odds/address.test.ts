import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hashOf, questionIn, readings } from './address.ts'

test('an address gives its question back, whatever was typed', () => {
  const expression = fc.oneof(fc.string(), fc.string({ unit: 'binary' })).filter((text) => text.trim() !== '')
  const question = fc.record({
    reading: fc.constantFrom(...readings),
    expressions: fc.array(expression, { minLength: 1, maxLength: 6 }),
  })
  fc.assert(
    fc.property(question, (asked) => {
      expect(questionIn(new URL(hashOf(asked), 'http://localhost').hash)).toEqual(asked)
    }),
    { seed: 8 },
  )
})

test.each([
  ['#/odds', 'exactly', ['2d6']],
  ['#/odds/d%/2d6+3/', 'exactly', ['d%', '2d6+3']],
  ['#/odds/at-most/1d6%2F2', 'atMost', ['1d6/2']],
  ['#/odds/1/2/3/4/5/6/7', 'exactly', ['1', '2', '3', '4', '5', '6']],
])('reads %s, written by hand', (hash, reading, expressions) => {
  expect(questionIn(hash)).toEqual({ reading, expressions })
})
