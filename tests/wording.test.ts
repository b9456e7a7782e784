import { IntlMessageFormat } from 'intl-messageformat'
import { describe, expect, it } from 'vitest'
import { gameIds, loadGame } from '../src/games/index.ts'

const shared = import.meta.glob(
  ['../src/*/messages/*.ts', '../src/table/{adventure,foundry}/messages/*.ts', '../src/web/**/messages/*.ts'],
  { eager: true },
)

const catalogues = [
  ...Object.keys(shared)
    .filter((path) => path.endsWith('fr.ts'))
    .map((path) => [path, (language) => Object.values(shared[path.replace(/fr(?=\.ts$)/, language)])[0]]),
  ...gameIds.map((id) => [id, async (language) => (await loadGame(id)).wording(language)]),
  ['Foundry', async (language) => (await loadGame('reve-de-dragon')).foundry.wording(language)],
]

const parsed = (message, language) => new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst()

const isLiteral = (part) => part.type === 0
const branchesOf = (part) => Object.values(part.options ?? {}).map(({ value }) => value)

function parametersOf(parts) {
  const named = parts.filter((part) => !isLiteral(part) && part.value !== undefined)
  return [...new Set(named.flatMap((part) => [part.value, ...branchesOf(part).flatMap(parametersOf)]))].sort()
}

/** The message once per branch, with an x for each value, so that ICU's own punctuation is not taken for French. */
function readingsOf(parts) {
  const choices = parts.map((part) =>
    isLiteral(part) ? [part.value] : part.options ? branchesOf(part).flatMap(readingsOf) : ['x'],
  )
  const most = Math.max(1, ...choices.map(({ length }) => length))
  return Array.from({ length: most }, (_, turn) => choices.map((texts) => texts[turn % texts.length]).join(''))
}

/** Dice notation, addresses and times of day keep their own punctuation, and a sign that is quoted stands alone. */
const notProse = /\S*\d*d(?:\d+|%)[^\s»]*|\w+:\/\/\S*|\d:\d|«[\u00a0\u202f][^\p{L}\s]+/gu
const isBadlySpaced = (text) => /[^\u00a0\u202f(][:;!?%»]|«(?![\u00a0\u202f])/.test(text.replace(notProse, 'x'))

it.each([
  ['Vie\u00a0: {n, number, ::sign-except-zero}\u202f%', false],
  ['Essayez «\u00a03d6!\u00a0» ou d%.', false],
  ['Vie : 3', true],
  ['{who}: touché', true],
  ['{n, plural, one {Un} other {Encore?}}', true],
  ['«{name}\u00a0»', true],
])('judges the spacing of %j', (message, isBad) => {
  expect(readingsOf(parsed(message, 'fr')).some(isBadlySpaced)).toBe(isBad)
})

describe.each(catalogues)('%s', async (_name, load) => {
  const [fr, en] = [await load('fr'), await load('en')]
  const keysWhere = (catalogue, isFaulty) => Object.keys(catalogue).filter((key) => isFaulty(catalogue[key], key))
  const isMalformed = (language) => (message) => {
    try {
      return !parsed(message, language)
    } catch {
      return true
    }
  }

  it('has the same keys in French and in English', () => {
    expect(Object.keys(en).sort()).toEqual(Object.keys(fr).sort())
  })

  it('is written in ICU', () => {
    expect([keysWhere(fr, isMalformed('fr')), keysWhere(en, isMalformed('en'))]).toEqual([[], []])
  })

  it('uses the same parameters in both', () => {
    const differ = (message, key) =>
      key in en && parametersOf(parsed(message, 'fr')).join() !== parametersOf(parsed(en[key], 'en')).join()
    expect(keysWhere(fr, differ)).toEqual([])
  })

  it('has no straight apostrophe in French', () => {
    expect(keysWhere(fr, (message) => message.includes("'"))).toEqual([])
  })

  it('has a no-break space before : ; ! ? % » and after « in French', () => {
    expect(keysWhere(fr, (message) => readingsOf(parsed(message, 'fr')).some(isBadlySpaced))).toEqual([])
  })
})
