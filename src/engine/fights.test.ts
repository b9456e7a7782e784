import { expect, test } from 'vitest'
import { fighterViews } from './fights.ts'

const seen = fighterViews(({ id, target }, sightOf, mode) =>
  sightOf(id) === 'hidden' ? undefined : { id, target: mode && sightOf(target) !== 'hidden' ? target : null },
)
const fighters = [
  { id: 'a', target: 'b' },
  { id: 'b', target: 'a' },
]
const hiding = (hidden) => (who) => (who === hidden ? 'hidden' : 'open')

test('a fighter who has not changed is shown by the same object', () => {
  const first = seen(fighters, hiding(), true)
  const second = seen([fighters[0], { id: 'b', target: 'c' }], hiding(), true)
  expect(second.a).toBe(first.a)
  expect(second.b).toEqual({ id: 'b', target: 'c' })
})

test('a fighter is shown afresh to a seat that sees less, or in another mode', () => {
  expect(seen(fighters, hiding(), true)).toEqual({ a: fighters[0], b: fighters[1] })
  expect(seen(fighters, hiding('b'), true)).toEqual({ a: { id: 'a', target: null } })
  expect(seen(fighters, hiding(), true).a.target).toBe('b')
  expect(seen(fighters, hiding(), false).a.target).toBe(null)
})
