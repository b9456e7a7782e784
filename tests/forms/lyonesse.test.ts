import { expect, it } from 'vitest'
import { game } from '../../src/games/lyonesse/index.ts'
import { swordsman, tableOf } from '../../src/games/lyonesse/testing.ts'
import { formsOf } from './testing.ts'

const { open } = await formsOf(game)
const [hero, foe] = ['player', 'foe'].map((role) => swordsman('d8', { role }))

it('LYO-29 aims at an enemy, and at nobody if there are only friends', () => {
  expect(open(tableOf({ a: hero, b: hero, c: foe }), 'Tirer', { focus: 'a' }).values.target).toBe('c')
  expect(open(tableOf({ a: hero, b: hero }), 'Tirer', { focus: 'a' }).obstacle).toBe('Cible : à choisir.')
})

it('LYO-19 offers a shot only to someone who would not be engaged, and reopens it as it was declared', async () => {
  const t = tableOf({ a: hero, b: foe }).inFight()
  expect(open(t, 'Tirer', { focus: 'a' }).disabled).toBe('Au corps à corps')
  t.send('keepApart')
  const shot = { who: 'a', target: 'b', missile: 'smallObject', distance: 3, modifier: -2 }
  t.send('shoot', shot)
  const form = open(t, 'Tirer', { focus: 'a' })
  expect([form.disabled, await form.sent()]).toEqual([undefined, shot])
  expect(open(t, 'Tirer', { focus: 'a', distance: 9000 }).obstacle).toContain('la portée longue s’arrête')
})

it('LYO-16 says how many ticks a new aptitude still lacks', () => {
  const t = tableOf({ a: hero })
  t.edit('a', { 'aptitudes.sword.ticks': 4 })
  expect(open(t, 'Nouvelle aptitude', { focus: 'a' }).disabled).toBe('4 coches sur 10')
})

it('LYO-34 stops a check that is not elementary for someone who has no die', () => {
  const check = (scale) => open(tableOf({ a: hero }), 'Jet de a', { focus: 'a', aptitude: 'care', scale }).obstacle
  expect([check(-1), check(0)]).toEqual([undefined, expect.stringContaining('actions élémentaires')])
})
