import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DiceError, roll, seededDice, spell } from './index.ts'
import { parse } from './notation/parse.ts'
import { rangeOf } from './range.ts'

const runs = { seed: 20, numRuns: 1000 }
const between = (min: number, max: number) => fc.integer({ min, max })
const fragments =
  '0 1 2 6 1.5 [[ ]] /r 1000000 d d6 2d6 3dF d% k kl dh r rr ! !! min max cs f > <= = + - x / ( ) { } , [a] # abs( repeat(2, {1d4,2/3}'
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
      const warned = result.warnings.map(({ key }) => key)
      const counted = result.terms[0].at(-1)
      const kept = (counted.dice ?? counted.members).filter((each) => each.kept)
      if (warned.includes('dice.neverSucceeds')) expect(result.total).toBe(0)
      if (warned.includes('dice.alwaysSucceeds')) expect(result.total).toBe(kept.length)
    }),
    runs,
  )
})

test('no roll falls outside its range', () => {
  const modifiers = fc.array(fc.constantFrom(...'kh2 dl r rr rr<1 ! !! min3 max2'.split(' ')), { maxLength: 3 })
  const dice = fc
    .tuple(fc.constantFrom('1d4', '3d3', '2dF', '(1d3)d(1d2+2)'), modifiers, fc.constantFrom('', '', 'cs>1', 'cs>0f1'))
    .map((parts) => parts.flat().join(''))
  const forms =
    'A+B A-B A*B A/3*3-B A*0.1*10 (A)>B (A)=B abs(A-B) round(A/2) min(A,B) {A,B} {A,B}kl {A,B}>2 A/(abs(B)+1)'
  fc.assert(
    fc.property(fc.constantFrom(...forms.split(' ')), dice, dice, fc.nat(), (form, a, b, seed) => {
      const expression = form.replace(/[AB]/g, (name) => (name === 'A' ? a : b))
      const { low, high } = rangeOf(parse(expression).body)
      const { total } = roll(expression, { seed })
      expect(total).toBeGreaterThanOrEqual(Math.floor(low))
      expect(total).toBeLessThanOrEqual(Math.floor(high))
    }),
    { ...runs, numRuns: 3000 },
  )
})
