import fc from 'fast-check'
import { expect, it } from 'vitest'
import { refusalOf } from '../testing.ts'
import { JsonStream } from './json-stream.ts'

/** Reads the text in pieces of so many characters. */
function read(text, length, memory = Number.POSITIVE_INFINITY) {
  const records = []
  const stream = new JsonStream((...record) => records.push(record), memory)
  const characters = [...text]
  while (characters.length > 0) stream.write(characters.splice(0, length).join(''))
  return { records, outline: stream.end() }
}

it('hands over each record, and keeps the rest', () => {
  expect(read('{"a": 1, "list": [{"b": [2]}, 3], "map": {"c": null}}', 5)).toEqual({
    records: [
      ['list', 0, { b: [2] }],
      ['list', 1, 3],
      ['map', 'c', null],
    ],
    outline: { a: 1, list: [], map: {} },
  })
})

it('reads a record as JSON.parse does, however the text is cut', () => {
  const odd = fc.constantFrom('"a\uFEFFb\\ufeff\uFEFF"', '"\\ud800 \\udc00 \\ud83c\\udfb2 🎲"', '{"__proto__": 1}')
  const property = fc.property(
    fc.oneof(odd, fc.json({ stringUnit: 'binary' })),
    fc.integer({ min: 1, max: 40 }),
    (json, length) => {
      const [[, , value]] = read(`{"list": [${json}]}`, length).records
      expect(JSON.stringify(value)).toBe(JSON.stringify(JSON.parse(json)))
    },
  )
  fc.assert(property, { seed: 1, numRuns: 300 })
})

it.each([
  ['{"a": 1,}', '“}” is out of place at line 1, column 9'],
  ['{\r\n  "é": 1\r\n  "b": 2\r\n}', '“"” is out of place at line 3, column 3'],
  ['{\r"a":\r\r[1 2]}', '“2” is out of place at line 4, column 4'],
  ['{"a": [1 true]}', '“t” is out of place at line 1, column 10'],
  ['{"été": “a”}', '““” is out of place at line 1, column 9'],
  ['{"a": "b\nc"}', '“U+000A” is out of place at line 1, column 9'],
  ['{"a": 1}\n{"a": 2}', '“{” is out of place at line 2, column 1'],
  ['{"a": 1} x', '“x” is out of place at line 1, column 10'],
  ['{"a": 1} 2', '“2” is out of place at line 1, column 10'],
  ['{"a": 1} "b', 'breaks off at line 1, column 12'],
  ['{\n"a": "b', 'breaks off at line 2, column 8'],
])('finds the fault in %j, wherever a piece ends', (text, cause) => {
  for (let length = 1; length <= text.length; length++) expect(refusalOf(() => read(text, length))).toContain(cause)
})

it('refuses one record that would not fit in memory, but not many small ones', () => {
  expect(read(`{"list": [${'"abc",'.repeat(5000)}1]}`, 100, 10_000).records).toHaveLength(5001)
  for (const record of [`"${'a'.repeat(5000)}"`, '['.repeat(5000)])
    expect(() => read(`{"list": [${record}`, 100, 10_000)).toThrow('recordTooLarge')
})
