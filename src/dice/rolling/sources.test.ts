import { afterEach, describe, expect, test, vi } from 'vitest'
import { refusalOf } from '../testing.ts'
import { scriptedDice } from './script.ts'
import { type DieSource, secureDice, seededDice } from './sources.ts'
import { uniformFace } from './uniform.ts'

const draws = (source: DieSource, count: number, sides: number) => Array.from({ length: count }, () => source(sides))

describe('rejection sampling', () => {
  /** The face that one word gives, or null if it is drawn again. */
  function faceOf(word: number, sides: number) {
    let asked = 0
    const face = uniformFace(() => (asked++ === 0 ? word : 0), sides)
    return asked === 1 ? face : null
  }

  test.each([1, 2, 3, 6, 20, 100, 4099])('each face of a d%i owns as many words', (sides) => {
    const share = Number(2n ** 32n / BigInt(sides))
    for (let face = 1; face <= sides; face++) {
      expect([faceOf((face - 1) * share, sides), faceOf(face * share - 1, sides)]).toEqual([face, face])
    }
    for (let word = sides * share; word < 2 ** 32; word++) expect(faceOf(word, sides)).toBeNull()
  })

  test.each([0, -1, 1.5, Number.NaN, 2 ** 32 + 1])('%d sides are refused', (sides) => {
    expect(refusalOf(() => secureDice(sides)).key).toBe('dice.impossibleDie')
  })
})

describe('secure dice', () => {
  afterEach(() => vi.restoreAllMocks())

  test('come from the system generator, many words at a time', () => {
    const fill = vi.spyOn(globalThis.crypto, 'getRandomValues')
    expect(new Set(draws(secureDice, 5000, 6))).toEqual(new Set([1, 2, 3, 4, 5, 6]))
    expect(fill.mock.calls.length).toBeGreaterThan(1)
    expect(fill.mock.calls.length).toBeLessThan(50)
  })
})

describe('seeded dice', () => {
  /** Below 148.2 for 999 fair samples of d100 in 1,000. */
  function chiSquare(sample: number[]) {
    const expected = sample.length / 100
    const counts = Array.from({ length: 100 }, (_, index) => sample.filter((face) => face === index + 1).length)
    return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0)
  }

  test('repeat, from a number or its text', () => {
    expect(draws(seededDice(7), 20, 100)).toEqual(draws(seededDice('7'), 20, 100))
    expect(draws(seededDice(7), 20, 100)).not.toEqual(draws(seededDice(8), 20, 100))
  })

  test('are fair along one stream', () => {
    expect(chiSquare(draws(seededDice('paravent'), 20_000, 100))).toBeLessThan(148.2)
  })

  test('give unrelated first rolls for consecutive seeds', () => {
    const firsts = Array.from({ length: 10_001 }, (_, seed) => seededDice(seed)(100))
    const steps = firsts.slice(1).map((face, index) => ((face - firsts[index] + 100) % 100) + 1)
    expect(chiSquare(firsts)).toBeLessThan(148.2)
    expect(chiSquare(steps)).toBeLessThan(148.2)
  })
})

describe('scripted dice', () => {
  test('give their faces in order, and no more', () => {
    const { source, finish } = scriptedDice([6, 1])
    expect(draws(source, 2, 6)).toEqual([6, 1])
    finish()
    expect(refusalOf(() => source(8))).toMatchObject({ key: 'dice.missingFace', params: { index: 3, highest: 8 } })
  })

  test.each([0, 7, 1.5, Number.NaN])('refuse %d on a d6', (face) => {
    expect(refusalOf(() => scriptedDice([face]).source(6)).key).toBe('dice.impossibleFace')
  })

  test('name the faces left over', () => {
    const { source, finish } = scriptedDice([1, 2, 3])
    source(6)
    expect(refusalOf(finish)).toMatchObject({ key: 'dice.unusedFaces', params: { faces: '2, 3' } })
  })
})
