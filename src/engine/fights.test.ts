import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fighterViews } from './fights.ts'

const seen = fighterViews(({ id, target }, sightOf, mode) => ({
  id,
  target: mode && sightOf(target) !== 'hidden' ? target : null,
}))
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

test('whatever was shown before, a seat gets what it would from scratch', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd')
  const step = fc.record({ who: id, target: fc.option(id), hidden: fc.option(id, { freq: 2 }), mode: fc.boolean() })
  const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
    const fight = new Map()
    for (const { who, target, hidden, mode } of steps) {
      if (target) fight.set(who, { id: who, target })
      else fight.delete(who)
      const expected = [...fight.values()]
        .filter(({ id }) => id !== hidden)
        .map(({ id, target }) => [id, { id, target: mode && target !== hidden ? target : null }])
      expect(Object.entries(seen([...fight.values()], hiding(hidden), mode))).toEqual(expected)
    }
  })
  fc.assert(property, { seed: 3, numRuns: 200 })
})
