import { expect, it } from 'vitest'
import { game } from '../../src/games/terres-indecises/index.ts'
import { tableOf } from '../../src/games/terres-indecises/testing.ts'
import { formsOf } from './testing.ts'

const { open } = await formsOf(game)
const giver = { role: 'player', belongings: { flask: { potion: 'healing' } } }
const potion = (others) => open(tableOf({ a: giver, ...others }), 'Une p’tite popo', { focus: 'a' })
const hurt = (role) => ({ role, state: 'wounded' })

it('IND-45 offers a potion to those it can heal, and never picks a foe', () => {
  expect(potion({ b: { role: 'player' } }).disabled).toBe('Personne à soigner')
  expect(potion({ b: hurt('foe') }).obstacle).toBe('Pour : à choisir.')
  const form = potion({ b: hurt('foe'), c: hurt('player') })
  expect([form.values.target, form.options('target').sort()]).toEqual(['c', ['b', 'c']])
})

it('IND-44 says how long a rest takes, and leaves the foes out of it', () => {
  const form = open(tableOf({ a: giver, b: hurt('foe') }), 'Tout le monde au lit', { hours: 3 })
  expect([form.seconds, form.values.party]).toEqual([10_800, ['a']])
})

it('IND-23 sends only the figure that was changed', async () => {
  const t = tableOf({ a: { nextPenalty: 10 } })
  expect(await open(t, 'Bonus ou malus').sent()).toBeUndefined()
  expect(await open(t, 'Bonus ou malus', { nextBonus: 5 }).sent()).toEqual({
    who: 'a',
    edits: [{ path: ['nextBonus'], value: 5 }],
  })
})

it('IND-19 makes the test of someone who cannot act a free one, for the GM alone', () => {
  const t = tableOf({ a: { role: 'player', knockedOut: true } })
  expect(open(t, 'Test de a', { focus: 'a' })).toMatchObject({ values: { free: true }, obstacle: undefined })
  expect(open(t, 'Test de a', { focus: 'a', seat: t.seat('a') }).disabled).toBe('Dans les vapes')
})
