import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Refusal } from '../../engine/words/label.ts'
import { refusalOf } from '../testing.ts'
import { parseJson } from './json.ts'

it('reads what JSON.parse reads', () => {
  expect(parseJson('{"a": [1, -2.5e1, "é\\n", null]}')).toEqual({ a: [1, -25, 'é\n', null] })
})

it.each([
  ['{"a": 1,}', '“}” is out of place at line 1, column 9'],
  ['[1, 2,]', '“]” is out of place at line 1, column 7'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', '“"” is out of place at line 3, column 3'],
  ["{'a': 1}", "“'” is out of place at line 1, column 2"],
  ['{“a”: 1}', '““” is out of place at line 1, column 2'],
  ['{"a" 1}', '“1” is out of place at line 1, column 6'],
  ['{"a": [1}', '“}” is out of place at line 1, column 9'],
  ['{"a": "b\nc"}', '“U+000A” is out of place at line 1, column 9'],
  ['{"a":\u00a01}', '“U+00A0” is out of place at line 1, column 6'],
  ['{"a": "C:\\dossier"}', '“\\” is out of place at line 1, column 10'],
  ['{"a": 1}\n{"a": 2}', '“{” is out of place at line 2, column 1'],
  ['{"a": 1} x', '“x” is out of place at line 1, column 10'],
  ['{"a": tr', 'breaks off at line 1, column 9'],
  ['{\n"a": "b', 'breaks off at line 2, column 8'],
])('finds the fault in %j', (text, cause) => {
  expect(refusalOf(() => parseJson(text))).toContain(cause)
})

it('says that a file is cut short, wherever it is cut', () => {
  const text = '{"a": [true, null, -1.5e+3, "\\u00e9\\n"], "b": {}}'
  for (let end = 1; end < text.length; end++)
    expect(refusalOf(() => parseJson(text.slice(0, end)))).toContain('incomplete')
})

it('does not run out of stack on deep nesting', () => {
  expect(refusalOf(() => parseJson('['.repeat(100_000)))).toContain('incomplete')
})

it('reads or refuses any damaged document', () => {
  const damage = fc.constantFrom('', ...'{}[]",:\\ x1-\n')
  const property = fc.property(fc.json({ maxDepth: 3 }), fc.nat(), damage, (json, place, put) => {
    const at = place % json.length
    try {
      parseJson(json.slice(0, at) + put + json.slice(at + 1))
      return true
    } catch (thrown) {
      return thrown instanceof Refusal
    }
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
