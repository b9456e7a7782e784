import { expect, test } from 'vitest'
import { chanceOf, outcomeOf, outcomes, qualityOf, taskPoints } from './resolution.ts'

// biome-ignore format: a table reads best in rows
test.each([
  [10, 0, 50], [13, -3, 45], [13, -9, 6], [13, -10, 3], [15, 5, 112], [13, -8, 13], [10, 30, 200],
  [1, -9, 1], [3, -10, 1], [0, 0, 1], [20, -11, 1], [20, -16, 1], [20, -17, 0],
])('RDD-01 score %i at %i has a chance of %i', (score, adjustment, chance) => {
  expect(chanceOf(score, adjustment)).toBe(chance)
})

/** The dice that give each outcome, from best to worst. */
function bands(chance, adjustment) {
  const dice = Array.from({ length: 100 }, (_, index) => index + 1)
  return outcomes
    .map((outcome) => dice.filter((die) => outcomeOf(chance, adjustment, die) === outcome))
    .map((band) => (band.length > 1 ? `${band[0]}-${band.at(-1)}` : `${band[0] ?? '.'}`))
    .join(' ')
}

test.each([
  [50, 0, '1-10 11-25 26-50 51-89 90-95 96-100'],
  [112, 5, '1-23 24-56 57-99 100 . .'],
  [100, 0, '1-20 21-50 51-99 100 . .'],
  [99, 1, '1-20 21-49 50-99 . . 100'],
  [2, -10, '1 . 2 3-80 81-91 92-100'],
  [1, -10, '. . 1 2-80 81-91 92-100'],
  [1, -11, '. . 1 . 2-89 90-100'],
  [1, -12, '. . 1 . 2-69 70-100'],
  [1, -13, '. . 1 . 2-49 50-100'],
  [1, -14, '. . 1 . 2-29 30-100'],
  [1, -15, '. . 1 . 2-9 10-100'],
  [1, -16, '. . 1 . . 2-100'],
  [0, -17, '. . . . . 1-100'],
])('RDD-02 chance %i at %i: %s', (chance, adjustment, expected) => {
  expect(bands(chance, adjustment)).toBe(expected)
})

test('RDD-05 task points and quality follow the outcome', () => {
  expect(outcomes.map((outcome) => taskPoints[outcome])).toEqual([3, 2, 1, 0, -2, -4])
  expect(outcomes.map((outcome) => qualityOf(outcome, 5, 2))).toEqual([7, 6, 5, 0, -2, -4])
  expect(qualityOf('failure', 1, 4)).toBe(-1)
})
