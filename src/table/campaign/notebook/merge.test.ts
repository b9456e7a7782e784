import fc from 'fast-check'
import { expect, it } from 'vitest'
import { mergeTexts } from './merge.ts'

it.each([
  ['lines apart', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['neighbouring lines', 'a\nb', 'A\nb', 'a\nB', 'A\nB'],
  ['words apart on one line', 'owes 3 sols to Jo', 'owes 4 sols to Jo', 'owes 3 sols to Max', 'owes 4 sols to Max'],
  ['two first texts', '', 'mine', 'yours', 'mine\nyours'],
  ['two endings', 'A ford.', 'A ford. Deep.', 'A ford. Cold.', 'A ford. Deep.\nCold.'],
  ['one word rewritten twice', 'x\n3 sols', 'x\n4 sols', 'x\n5 sols', 'x\n4 sols\n5 sols'],
  ['a line removed and rewritten', 'x\nold\ny', 'x\ny', 'x\nnew\ny', 'x\nnew\ny'],
  ['a line removed and another added', 'x\nold\ny', 'x\ny', 'x\nold\ny\nz', 'x\ny\nz'],
  ['a save sent again with more', 'a', 'a bo', 'a boat', 'a boat'],
])('merges %s', (_name, base, saved, sent, expected) => {
  expect(mergeTexts(base, saved, sent)).toBe(expected)
})

it('repeats nothing while two people type at once, saving as they go', () => {
  const lines = ['The ford is deep', 'The boatman lies']
  let saved = ''
  for (let typed = 5; typed <= 16; typed++) {
    for (const line of lines)
      saved = mergeTexts(typed === 5 ? '' : line.slice(0, typed - 1), saved, line.slice(0, typed))
  }
  expect(saved).toBe(lines.join('\n'))
})

it('never loses a word that either side added', () => {
  const tokens = fc.array(fc.constantFrom('a ', 'b ', 'c\n', '\n'), { maxLength: 12 })
  const edit = fc.tuple(fc.nat(12), fc.nat(4))
  fc.assert(
    fc.property(tokens, edit, edit, (base, one, other) => {
      const [saved, sent] = [base.toSpliced(...one, 'SAVED '), base.toSpliced(...other, 'SENT ')]
      const merged = mergeTexts(base.join(''), saved.join(''), sent.join(''))
      expect(merged.match(/SAVED|SENT/g)?.sort()).toEqual(['SAVED', 'SENT'])
    }),
    { seed: 17, numRuns: 500 },
  )
})

it('merges texts of too many lines to compare', () => {
  const base = '\n'.repeat(19_000)
  expect(mergeTexts(base, `top${base}`, `${base}end`)).toBe(`top${base}end`)
})
