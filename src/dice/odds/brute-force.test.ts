import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DiceError, odds, roll } from '../index.ts'
import { parse } from '../notation/parse.ts'

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b))
const fraction = (top, bottom) => `${top / gcd(top, bottom)}/${bottom / gcd(top, bottom)}`

/**
 * Rolls the expression with every list of faces in turn, up to `longest` faces: nothing of the odds code runs.
 * Gives the chance of each total and that of the longer rolls, or nothing if there are too many lists.
 */
function everyRoll(expression, longest, isLeftOut = () => false) {
  const tooLong = new Error('This roll is not followed.')
  const paths = []
  const path = []
  do {
    if (paths.length > 700) return undefined
    let drawn = 0
    const source = (sides) => {
      if (drawn === longest) throw tooLong
      path[drawn] ??= { face: 1, sides }
      return path[drawn++].face
    }
    let total = 'unfinished'
    try {
      const rolled = roll(expression, { source })
      total = isLeftOut(rolled) ? 'unfinished' : rolled.total
    } catch (error) {
      if (error !== tooLong) throw error
    }
    paths.push({ total, ways: path.reduce((product, { sides }) => product * BigInt(sides), 1n) })
    while (path.length > 0 && path.at(-1).face === path.at(-1).sides) path.pop()
    if (path.length > 0) path.at(-1).face++
  } while (path.length > 0)
  const denominator = paths.reduce((common, { ways }) => (common * ways) / gcd(common, ways), 1n)
  const weights = new Map()
  for (const { total, ways } of paths) weights.set(total, (weights.get(total) ?? 0n) + denominator / ways)
  const unfinished = weights.get('unfinished') ?? 0n
  weights.delete('unfinished')
  return { weights, unfinished, denominator }
}

function expectSame(found, { weights, unfinished, denominator }) {
  const expected = [...weights].sort(([a], [b]) => a - b)
  expect(found.outcomes.map(({ value, weight }) => [value, fraction(weight, found.denominator)])).toEqual(
    expected.map(([value, weight]) => [value, fraction(weight, denominator)]),
  )
  expect(fraction(found.leftOut, found.denominator)).toBe(fraction(unfinished, denominator))
  expect(found.outcomes.reduce((divisor, { weight }) => gcd(divisor, weight), found.denominator)).toBe(1n)
  const sum = expected.reduce((total, [value, weight]) => total + BigInt(value) * weight, 0n)
  expect(found.mean.numerator * (denominator - unfinished)).toBe(sum * found.mean.denominator)
}

const one = (words) => fc.constantFrom(...words.split(' '))
const maybe = (words) => fc.oneof(fc.constant(''), one(words))
const text = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''))
const several = (words, maxLength) => fc.array(one(words), { maxLength }).map((all) => all.join(' '))

const selections = 'kh1 kh2 kh3 kl1 kl2 dh1 dl1 dl2 kh0 dh9'
const closed = `${selections} ro ro>2 ro=2 min2 min5 max2 max0`
const count = maybe('cs>=2 cs=1 cs>2f1 cs<3f<2')

/** Checks each generated case; `check` gives false for those too long to list. */
function holdsFor(arbitrary, numRuns, check) {
  let checked = 0
  fc.assert(
    fc.property(arbitrary, (value) => {
      if (check(value) !== false) checked++
    }),
    { seed: 8, numRuns },
  )
  expect(checked).toBeGreaterThan(numRuns / 2)
}

function agrees(expression) {
  let listed = null
  try {
    listed = everyRoll(expression, Infinity)
  } catch (error) {
    if (!(error instanceof DiceError)) throw error
    return void expect(() => odds(expression)).toThrow(DiceError)
  }
  return listed ? expectSame(odds(expression), listed) : false
}

test('a term that cannot go on for ever has the odds of its rolls', () => {
  holdsFor(text(one('0 1 2 3 4 5'), 'd', one('1 2 3 4 F'), ' ', several(closed, 4), ' ', count), 400, agrees)
})

test('so has any expression of such terms, which is refused if one of its rolls is', () => {
  const { expression } = fc.letrec((tie) => {
    const inner = tie('expression')
    return {
      expression: fc.oneof(
        { maxDepth: 2, depthSize: 'large' },
        one('1d2 1d3 1d4 2d3 1dF 2d3kh1 1d3/2 1d2*50 0 2 7'),
        text('(', inner, ')', one('+ - * / = < <= > >='), '(', inner, ')'),
        text(one('- floor ceil round abs'), '(', inner, ')'),
        text(one('min max'), '(', inner, ',', inner, maybe(',1d3 ,3/2'), ')'),
        text('{', inner, ',', inner, maybe(',1d3 ,1d4/2,1d2'), '}', several(selections, 2), count),
        text('(min(3,', inner, '))d', one('2 3 (1d3) (1d3-1)'), maybe('kh1 dl1 ro')),
      ),
    }
  })
  holdsFor(fc.oneof(expression, text('repeat(2,', expression, ')')), 500, agrees)
})

test('an explosion leaves out exactly the rolls where a die adds more dice than the depth', () => {
  const explosion = one('! ! !! !>=2 !=2 !1 !!1 !>9')
  const before = several('kh1 dl1 ro min2 max2', 1)
  const after = several(`${selections} ${selections} min2 max2 ro`, 3)
  const term = text(one('1 2 3'), 'd', one('3 4 F'), ' ', before, ' ', explosion, ' ', after, ' ', count)
  holdsFor(fc.tuple(term, fc.constantFrom(1, 2)), 300, ([expression, depth]) => {
    const isTooDeep = ({ terms: [[{ dice }]] }) =>
      dice.some(({ changes = [] }) => changes.filter(({ kind }) => kind === 'compounded').length > depth) ||
      dice
        .map(({ exploded }) => (exploded ? '!' : '.'))
        .join('')
        .includes('!'.repeat(depth + 1))
    // No roll that is followed draws more faces than this.
    const { count: dice, modifiers } = parse(expression).body
    const rerolls = modifiers.filter(({ kind }) => kind === 'rerollOnce').length
    const listed = everyRoll(expression, dice * (1 + depth) * (1 + rerolls), isTooDeep)
    return listed ? expectSame(odds(expression, { depth }), listed) : false
  })
})

test('with endless rerolls and several explosions, each chance lies within what short rolls show', () => {
  const modifiers = several('rr rr=2 rr>2 ! ! !! !1 kh1 kh2 dl1 min2 ro', 3)
  holdsFor(text(one('1 2'), 'd3 ', modifiers, ' ', count), 80, (expression) => {
    const listed = everyRoll(expression, 7)
    if (!listed) return false
    // Depth 6 follows every roll of seven faces.
    const found = odds(expression, { depth: 6 })
    const weights = new Map(found.outcomes.map(({ value, weight }) => [value, weight]))
    for (const [value, weight] of listed.weights) {
      expect((weights.get(value) ?? 0n) * listed.denominator).toBeGreaterThanOrEqual(weight * found.denominator)
    }
    return expect(found.leftOut).toBeGreaterThanOrEqual(0n)
  })
})
