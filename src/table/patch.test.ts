import fc from 'fast-check'
import { expect, it } from 'vitest'
import { diff } from './journal/changes.ts'
import { patched, patchOf, sharing } from './patch.ts'

/** Few keys and few values, so that two of them have much in common. */
const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(fc.constantFrom('a', 'b', 'c', '7', 'constructor'), tie('value'), {
    noNullPrototype: true,
    maxKeys: 5,
  }),
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 'x', [], [0], [[]]), tie('record')),
}))
const overWire = (value) => JSON.parse(JSON.stringify(value))
const forAllPairs = (check) => fc.assert(fc.property(record, record, check), { seed: 1, numRuns: 2000 })

it('a patch leads from any record to any other, down to the order of its fields', () => {
  forAllPairs((before, after) => {
    const patch = patchOf(before, after)
    const result = patched({ part: before }, patch ? overWire({ part: patch }) : {}).part
    expect(JSON.stringify(result)).toBe(JSON.stringify(after))
    expect(patchOf(before, overWire(before))).toBeUndefined()
  })
})

it('a patch holds only what differs', () => {
  const before = { life: 10, wounds: { old: 1 }, skills: { dodge: 3 }, foe: 'wolf' }
  const after = { life: 6, wounds: { fresh: 2 }, skills: { dodge: 3 }, foe: null }
  expect(patchOf(before, after)).toEqual({ life: [6], wounds: { old: [], fresh: [2] }, foe: [null] })
})

it('a new state has the value that a rule left, and shares with the old one whatever is the same', () => {
  forAllPairs((before, after) => {
    const next = sharing({ before, kept: before }, overWire({ before: after, kept: before }))
    expect(JSON.stringify(next.before)).toBe(JSON.stringify(after))
    expect(next.kept).toBe(before)
    expect(diff(next.before, after, [])).toEqual([])
  })
})
