import fc from 'fast-check'
import { expect, it } from 'vitest'
import { markups } from '../../src/table/narration/markup.ts'
import { onDiscord, onForum } from './testing.ts'

const { markdown, bbcode } = markups
const pieces = [
  '*',
  '**',
  '_',
  '__',
  '~~',
  '||',
  '`',
  '```',
  '\\',
  '# ',
  '-# ',
  '> ',
  '- ',
  '1. ',
  '@everyone',
  'a',
  ' ',
]
const tags = ['[b]', '[/b]', '[*]', '[/list]', '[img]', '[url=x]', '[a](b)', '<@123456789012345678>', '<t:1>', '&lt;']
const typed = fc
  .array(fc.constantFrom(...pieces, ...tags), { minLength: 1, maxLength: 8 })
  .map((each) => each.join('').trim())
  .filter(Boolean)

it('shows on Discord just what was typed', () => {
  fc.assert(
    fc.property(typed, (words) => {
      const safe = markdown.escape(words)
      expect(onDiscord(`${markdown.strong(safe)}\n${safe}`)).toEqual({
        text: `${words}\n${words}`,
        links: [],
        kinds: ['strong'],
      })
    }),
    { seed: 1, numRuns: 300 },
  )
})

it('opens no tag on a forum', () => {
  fc.assert(
    fc.property(typed, (words) => {
      const safe = bbcode.escape(words)
      const { text, kinds } = onForum(`${bbcode.strong(safe)}\n${bbcode.list([safe])}`)
      const shown = words.replaceAll('[', '(').replaceAll(']', ')')
      expect([text.trim(), kinds]).toEqual([`${shown}\n${shown}`, ['li', 'span', 'ul']])
    }),
    { seed: 1, numRuns: 300 },
  )
})

it.each([
  'https://example.org/la_carte_du_gué.png',
  'https://example.org/~anne/?a=1&b=2#plan',
  'https://example.org/wiki/Dragon_(jeu)',
])('leaves the link %s whole', (address) => {
  const words = `La carte (${address}), _ici_.`
  for (const message of [markdown.escape(words), markdown.strong(markdown.escape(words))])
    expect(onDiscord(message)).toMatchObject({ text: words, links: [address] })
  expect(onForum(bbcode.escape(words)).text).toBe(words)
})

it('lets no markup in through a link', () => {
  expect(onDiscord(markdown.strong(markdown.escape('https://example.org/a**b')))).toMatchObject({
    links: ['https://example.org/a%2A%2Ab'],
    kinds: ['autolink', 'strong'],
  })
  expect(onForum(bbcode.escape('https://example.org/[b]a[/b]c'))).toEqual({
    text: 'https://example.org/%5Bb%5Da%5B/b%5Dc',
    kinds: [],
  })
})
