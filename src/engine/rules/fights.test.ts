import { expect, test } from 'vitest'
import { fighterViews, proceedAround, requireFight } from './fights.ts'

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

test('a command that needs a fight names whoever is in none', () => {
  const play = { fightOf: (who) => ({ a: 'duel' })[who], character: () => ({ name: 'Ada' }) }
  expect(requireFight(play, 'a')).toBe('duel')
  expect(() => requireFight(play, 'b')).toThrow('refusal.notFighting {"name":"Ada"}')
})
