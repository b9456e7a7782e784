import { expect, it } from 'vitest'
import { toy } from '../../../table/testing.ts'
import { filled } from '../../core/forms/filled.ts'
import { tradesOf } from './trades.ts'

it('offers no share of the stash to the dead', () => {
  const table = {
    roster: ['alive', 'out', 'dead'].map((id) => ({ id, name: id, role: 'player', look: id })),
    screens: { isDead: (look) => look === 'dead' },
    view: { stash: { purse: 10, goods: {} } },
    character: () => undefined,
    controls: () => true,
  }
  const { fields, values } = filled(tradesOf(table, String, toy.goods).split(), {})
  expect([values.party, fields[0].options.map(({ value }) => value)]).toEqual([
    ['alive', 'out'],
    ['alive', 'out'],
  ])
})

it('lets a player take one of several from the stash, and the GM hand out all', () => {
  const flasks = { key: 'flask', label: { text: 'Flask' }, count: 4 }
  const countFor = (isGm) => {
    const table = { isGm, roster: [], screens: {}, view: {}, character: () => undefined, controls: () => true }
    return filled(tradesOf(table, String, toy.goods).give(undefined, flasks), {}).values.count
  }
  expect([countFor(false), countFor(true)]).toEqual([1, 4])
})
