import { expect, test } from 'vitest'
import { contentList } from '../rules/content.ts'
import { entryRows, gridIfAny, range, span, withRoom, words } from './paper.ts'

test('ranges, spans and heads', () => {
  expect(range(-1, 2)).toEqual([-1, 0, 1, 2])
  expect([span(3, 3), span(-1, 5)]).toEqual(['3', '−1–5'])
  expect(words('', 'paper.cost')).toEqual(['', { key: 'paper.cost' }])
})

test('a blank sheet has room to write, and a filled one has little or none', () => {
  expect(withRoom(undefined, 3, 1)).toEqual([[''], [''], ['']])
  expect(withRoom([['rope']], 3, 1)).toEqual([['rope'], ['']])
  const title = { text: 'Pack' }
  expect(gridIfAny(title, ['kg'], undefined, 1)).toEqual([{ title, head: ['', 'kg'], rows: [['', '']] }])
  expect(gridIfAny(title, ['kg'], [], 1)).toEqual([])
})

test('a list has a row for each entry that is offered and has cells', () => {
  const list = contentList({ kind: 'arm', entries: { axe: { cost: 3 }, club: { cost: 0 }, bow: { cost: 5 } } })
  const content = { arm: { bow: { retired: true } } }
  expect(entryRows({ content }, list, ({ cost }) => cost > 0 && [cost])).toEqual([[{ key: 'arm.axe' }, 3]])
})
