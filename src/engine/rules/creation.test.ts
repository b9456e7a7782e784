import { expect, test } from 'vitest'
import { draw, pick } from './creation.ts'

const highest = (sides) => sides

test('items are drawn without being put back', () => {
  expect(draw(highest, ['a', 'b', 'c'])).toEqual(['c', 'b', 'a'])
  expect(draw(() => 1, ['a', 'b', 'c'], 2)).toEqual(['a', 'b'])
  expect(draw(highest, ['a'], 2)).toEqual(['a'])
})

test('picking among nothing rolls no die', () => {
  expect([pick(highest, ['a', 'b']), pick(() => expect.fail('rolled'), [])]).toEqual(['b', undefined])
})
