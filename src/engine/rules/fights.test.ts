import { expect, test } from 'vitest'
import { fighterViews } from './fights.ts'

test('a seat is shown nothing of the hidden, and only what the game lists of the others', () => {
  const fighters = ['open', 'hidden', 'veiled'].map((id) => ({ id, plan: 'flee' }))
  const seen = fighterViews(
    fighters,
    (who) => who,
    ({ id }) => ({ id }),
  )
  expect(Object.entries(seen)).toEqual([
    ['open', { id: 'open' }],
    ['veiled', { id: 'veiled' }],
  ])
})
