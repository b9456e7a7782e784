import { expect, test } from 'vitest'
import { fighterViews, proceedAround } from './fights.ts'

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

test('only the fights of the given characters proceed', () => {
  const proceeded = []
  const play = { fightOf: (who) => ({ a: 'duel', b: 'brawl' })[who] }
  proceedAround(play, { proceed: (_, fight) => proceeded.push(fight) }, 'a', 'bystander', null)
  expect(proceeded).toEqual(['duel'])
})
