import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DiceError, roll, seededDice, spell } from './index.ts'

const runs = { seed: 20, numRuns: 1000 }
const between = (min: number, max: number) => fc.integer({ min, max })
const fragments =
  '0 1 2 6 1000000 d d6 2d6 3dF d% k kl dh r rr ! !! min max cs f > <= = + - x / ( ) { } , [a] # abs( repeat(2, {1d4,2/3}'
const soup = fc.array(fc.constantFrom(' ', ...fragments.split(' ')), { maxLength: 8 }).map((parts) => parts.join(''))

test('any text gives plain JSON that can be spelled, or a DiceError with its position', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    soup,
    soup.map((rest) => `3d6${rest}`),
  )
  let rolled = 0
  fc.assert(
    fc.property(text, (expression) => {
      try {
        const result = roll(expression, { seed: 1 })
        expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result)
        expect(Number.isSafeInteger(result.total)).toBe(true)
        expect(spell(result)).toHaveLength(result.totals.length)
        rolled++
      } catch (error) {
        if (!(error instanceof DiceError)) throw error
        expect(error.params.position).toBeGreaterThanOrEqual(1)
        expect(error.params.position).toBeLessThanOrEqual([...expression].length + 1)
      }
    }),
    { ...runs, numRuns: 10_000 },
  )
  expect(rolled).toBeGreaterThan(500)
})

test('NdS+K stays within its bounds', () => {
  fc.assert(
    fc.property(between(0, 50), between(1, 1e6), between(-99, 99), fc.nat(), (count, sides, bonus, seed) => {
      const { total } = roll(`${count}d${sides}+${bonus}`, { seed })
      expect(total).toBeGreaterThanOrEqual(count + bonus)
      expect(total).toBeLessThanOrEqual(count * sides + bonus)
    }),
    runs,
  )
})

test('keeping and dropping agree with sorting the faces', () => {
  fc.assert(
    fc.property(fc.array(between(1, 6)), between(0, 12), (dice, count) => {
      const sum = (faces: number[]) => faces.reduce((a, b) => a + b, 0)
      const rising = dice.toSorted((a, b) => a - b)
      const falling = rising.toReversed()
      const totals = ['kh', 'kl', 'dh', 'dl'].map((name) => roll(`${dice.length}d6${name}${count}`, { dice }).total)
      expect(totals).toEqual(
        [falling.slice(0, count), rising.slice(0, count), falling.slice(count), rising.slice(count)].map(sum),
      )
    }),
    runs,
  )
})

test('dividing then multiplying loses nothing', () => {
  fc.assert(
    fc.property(between(-1e6, 1e6), between(1, 1e6), between(1, 1e6), (a, b, c) => {
      expect(roll(`${a}/${b}/${c}/${b}*${c}*${b}*${b}`).total).toBe(a)
    }),
    runs,
  )
})

test('the faces a roll drew replay it, and a warning is never a false alarm', () => {
  const modifier = fc.constantFrom('kh2', 'dl', 'r', 'rr<3', '!', '!!', 'min3', 'min8', 'max4')
  const count = fc.tuple(fc.constantFrom('=', '<', '>'), between(0, 9)).map((parts) => `cs${parts.join('')}`)
  fc.assert(
    fc.property(fc.array(modifier, { maxLength: 4 }), count, fc.boolean(), fc.nat(), (modifiers, cs, grouped, seed) => {
      const term = `2d6${modifiers.join('')}`
      const expression = grouped ? `{${term},5-${term}}${cs}` : `${term}${cs}`
      const seeded = seededDice(seed)
      const dice: number[] = []
      const result = roll(expression, { source: (sides) => dice[dice.push(seeded(sides)) - 1] })
      expect(roll(expression, { dice })).toEqual(result)
      if (result.warnings.length > 0) expect(result.total).toBe(0)
    }),
    runs,
  )
})
