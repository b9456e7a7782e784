import { expect, test } from 'vitest'
import { editableFields, fieldNamer, givenName } from './fields.ts'

test('each step of a path comes with what the sheet holds there, and with nothing inherited', () => {
  const stepsOf = fieldNamer((steps) => steps)
  expect(stepsOf('character', { pack: { rope: 2 } }, ['pack', 'constructor'])).toEqual([
    { key: 'pack', parent: '', value: { rope: 2 }, isLast: false },
    { key: 'constructor', parent: 'pack', value: undefined, isLast: true },
  ])
})

test('only a text is a name', () => {
  expect(givenName({ name: 'Durandal' })).toEqual({ text: 'Durandal' })
  for (const thing of [{ name: '' }, { name: 3 }, null, 'sword']) expect(givenName(thing)).toBeUndefined()
})

test('a player may edit what is under a listed field, but not what is above or beside it', () => {
  const mayEdit = editableFields(['pack', 'trade.name'])
  const paths = [['pack'], ['pack', 'rope'], ['trade', 'name'], ['trade'], ['trade', 'kind'], ['trade.name'], []]
  expect(paths.filter(mayEdit)).toEqual(paths.slice(0, 3))
})
