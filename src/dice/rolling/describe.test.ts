import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { en } from '../messages/en.ts'
import { fr } from '../messages/fr.ts'
import { describe } from './describe.ts'

const placeholders = (message: string) => [...new Set(message.match(/(?<=\{)\w+(?=\})/g))].sort()

test.each(Object.keys(fr) as (keyof typeof fr)[])('%s reads the same through ICU, in both languages', (key) => {
  expect(placeholders(en[key])).toEqual(placeholders(fr[key]))
  expect(fr[key]).not.toMatch(/ [:;!?%»]|« /)
  const params = Object.fromEntries(placeholders(fr[key]).map((name) => [name, `{${name}}$&`]))
  for (const [language, message] of [
    ['fr', fr[key]],
    ['en', en[key]],
  ] as const) {
    expect(message).not.toContain("'")
    expect(describe({ key, params }, language)).toBe(new IntlMessageFormat(message, language).format(params))
  }
})

test('a limit is grouped the French way', () => {
  const problem = { key: 'dice.tooManyDice', params: { position: 1, count: 2000, limit: 1000 } }
  expect(describe(problem, 'fr')).toBe('Position 1\u00a0: 2000 dés\u00a0; la limite est de 1\u202f000.')
})

test('an unknown key is shown as it is', () => {
  expect(describe({ key: 'constructor', params: {} }, 'en')).toBe('constructor')
})
