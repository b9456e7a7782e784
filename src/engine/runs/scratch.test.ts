import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Scratch } from './scratch.ts'

const key = fc.constantFrom('a', 'b', 'c', '0', '1')
const { record, value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, 'x'), tie('record'), fc.array(tie('value'))),
  record: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
}))
const edit = fc.record({
  path: fc.array(key, { maxLength: 3 }),
  key,
  value,
  how: fc.constantFrom('set', 'drop', 'move'),
})

function apply(root, { path, key, value, how }) {
  const holder = path.reduce((at, step) => (at[step] instanceof Object ? at[step] : at), root)
  const written = how === 'move' ? holder[key] : structuredClone(value)
  if (Array.isArray(holder))
    holder.splice(0, how === 'set' ? 0 : 1, ...(how === 'drop' ? [] : [structuredClone(value)]))
  else {
    if (how !== 'set') delete holder[key]
    if (how !== 'drop') holder[key] = written
  }
}

it('comes back to the original after any edits, with its keys in order', () => {
  const property = fc.property(record, fc.array(fc.array(edit)), (original, takes) => {
    const text = JSON.stringify(original)
    const scratch = new Scratch(original)
    for (const edits of [...takes, []]) {
      const copy = scratch.fresh()
      expect([JSON.stringify(copy), JSON.stringify(original)]).toEqual([text, text])
      for (const each of edits) apply(copy, each)
    }
  })
  fc.assert(property, { seed: 8, numRuns: 200 })
})
