import { expect, it } from 'vitest'
import { percent, rounded } from './odds.ts'

it('rounds a bar’s shares to a total of 100%, and its successes to the figure above it', () => {
  const shares = Object.entries({ great: 1, good: 6, bad: 6, dire: 3 }).map(([tone, weight]) => ({
    label: tone,
    tone,
    chance: weight / 16,
  }))
  const { success, chances } = rounded(shares)
  expect([success, ...chances].map((chance) => percent(chance, 'en'))).toEqual([
    '43.8%',
    '6.3%',
    '37.5%',
    '37.5%',
    '18.7%',
  ])
})
