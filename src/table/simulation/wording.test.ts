import { expect, it } from 'vitest'
import { proportion } from '../../engine/runs/estimate.ts'
import { translator } from '../../engine/words/translate.ts'
import { en } from './messages/en.ts'
import { asShares, chanceText, intervalText } from './wording.ts'

const t = translator('en', [en])

it.each([
  [0, '0%', '0.0–0.1'],
  [1, '<\u00a00.1%', '0.0–0.1'],
  [50_000, '50%', '49.7–50.3'],
  [99_999, '>\u00a099.9%', '99.9–100.0'],
])('%i in 100,000 is neither overstated nor given an empty interval', (count, chance, interval) => {
  const found = proportion(count, 100_000)
  expect([chanceText(t, found), intervalText(t, found)]).toEqual([chance, interval])
})

it('wins and draws total 100%', () => {
  const outcomes = [1241, 759, 0].map((count) => proportion(count, 2000))
  expect(asShares(outcomes).map((each) => chanceText(t, each))).toEqual(['62%', '38%', '0%'])
})
