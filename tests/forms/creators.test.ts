import { expect, it } from 'vitest'
import { contextOf } from '../../src/engine/entities.ts'
import { unspent } from '../../src/engine/rules/creation.ts'
import { loadGame } from '../../src/games/index.ts'
import { bareEntities } from '../../src/table/campaign/new-entities.ts'

it.each([
  // LYO-09: the middle background gives 106 points and two aptitudes.
  ['lyonesse', { background: 6 }, { 'budget.points': 106, 'budget.gifts': 2 }],
  // IND-11, IND-14
  ['terres-indecises', {}, { 'budget.characteristics': 7, 'budget.skills': 10, 'budget.aptitudes': 3 }],
  // SAN-21
  ['sans-des', {}, { 'budget.points': 20 }],
])('says what a draft of %s would lose', async (id, draft, lost) => {
  expect(await lostOf(id, draft)).toEqual(lost)
})

it('RDD-10, RDD-11 counts as lost neither money nor the limit on spells', async () => {
  const lost = await lostOf('reve-de-dragon', { highDreamer: true })
  expect([lost['budget.skills'], lost['budget.spells'], lost['budget.purse']]).toEqual([3000, undefined, undefined])
})

async function lostOf(id, draft) {
  const game = await loadGame(id)
  const { budgets } = game.creation.review(game.creation.draft.parse(draft), contextOf(bareEntities(game)))
  return Object.fromEntries(unspent(budgets).map(({ label, spent, total }) => [label.key, total - spent]))
}
