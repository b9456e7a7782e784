import { expect, test } from 'vitest'
import { refuse, word } from '../words/label.ts'
import { actorsOf, refuseFor } from './actors.ts'

const play = { character: (id) => ({ name: 'Ada', state: id }) }
const vitals = { isDead: ({ state }) => state === 'dead', canAct: ({ state }) => state === 'up' }

test('the dead are neither living nor able, and the unconscious are only living', () => {
  const { living, able } = actorsOf(vitals)
  expect([able(play, 'up').state, living(play, 'down').state]).toEqual(['up', 'down'])
  expect(() => able(play, 'down')).toThrow('refusal.cannotAct {"name":"Ada"}')
  for (const find of [living, able]) expect(() => find(play, 'dead')).toThrow('refusal.isDead {"name":"Ada"}')
})

test('a game may refuse the unable in its own words', () => {
  const { able } = actorsOf({ ...vitals, refuseUnable: () => refuse('asleep') })
  expect(() => able(play, 'down')).toThrow('refusal.asleep')
})

test('only an obstacle refuses', () => {
  expect(() => refuseFor(word('refusal.tooFar'))).toThrow('refusal.tooFar')
  expect(() => refuseFor(undefined)).not.toThrow()
})
