import { expect, test } from 'vitest'
import { add, modifierOf, nonZero } from './modifiers.ts'

const modifier = modifierOf()

test('a reason is a message or a label', () => {
  expect(modifier(-2, 'pain', 'X-1')).toEqual({ value: -2, label: { key: 'modifier.pain' }, rule: 'X-1' })
  expect(modifier(-0, { text: 'Mud' }, 'X-1')).toEqual({ value: 0, label: { text: 'Mud' }, rule: 'X-1' })
})

test('modifiers of 0 are not listed', () => {
  const [bonus, zero, penalty] = [1, 0, -1].map((value) => modifier(value, 'luck', 'X-1'))
  const list = nonZero(bonus, zero)
  add(list, zero, penalty)
  expect(list).toEqual([bonus, penalty])
})
