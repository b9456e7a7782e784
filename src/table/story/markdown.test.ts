import { describe, expect, it } from 'vitest'
import { fencesIn, stretchesIn, wordsOf } from './blocks.ts'
import { forPlayers } from './for-players.ts'
import { blocksOf, readMarkdown } from './markdown.ts'

const paragraph = (...inlines) => ({ type: 'paragraph', inlines })
const shown = (text) => forPlayers(readMarkdown(text), (file) => (file === 'carte.png' ? 'abc' : undefined))

describe('a page', () => {
  it('has headings, lists, styles and tables', () => {
    expect(readMarkdown('## Le *gué*\n\n3. un\n4. **deux**\n\n| a | b |\n|---|--:|\n| 1 | 2 |')).toEqual([
      { type: 'heading', level: 2, inlines: ['Le ', { type: 'emphasis', inlines: ['gué'] }] },
      { type: 'list', start: 3, items: [[paragraph('un')], [paragraph({ type: 'strong', inlines: ['deux'] })]] },
      { type: 'table', alignments: ['left', 'right'], head: [['a'], ['b']], rows: [[['1'], ['2']]] },
    ])
  })

  it('keeps a sentence whole across lines and indents', () => {
    expect(readMarkdown('    jet de VUE/\nVigilance')).toEqual([paragraph('jet de VUE/\nVigilance')])
  })

  it.each([
    ['[[Le maire]]', { type: 'name', name: 'Le maire', text: 'Le maire' }],
    ['[[Le maire|cet homme]]', { type: 'name', name: 'Le maire', text: 'cet homme' }],
    ['![[vieux pont.png|300]]', { type: 'picture', file: 'vieux pont.png', caption: '' }],
    ['![Le gué](cartes/gu%C3%A9%201.jpg)', { type: 'picture', file: 'cartes/gué 1.jpg', caption: 'Le gué' }],
    ['[ici](https://example.org/a)', { type: 'link', address: 'https://example.org/a', inlines: ['ici'] }],
  ])('reads %s', (text, inline) => expect(readMarkdown(text)).toEqual([paragraph(inline)]))

  it.each([
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(1)>',
    '[a](javascript:alert(1))',
    '<javascript:alert(1)>',
  ])('keeps %s as text', (text) => expect(readMarkdown(text)).toEqual([paragraph(text)]))

  it('links to nothing but the web', () => {
    expect(readMarkdown('[a](api/campaigns) [b](//example.org)')).toEqual([paragraph('a b')])
  })

  it('has passages to read, in both languages, with or without a title', () => {
    expect(readMarkdown('Avant\n\n> [!LIRE] La nuit\n> Il pleut.\n\n> [!read] It rains.').slice(1)).toEqual([
      { type: 'read', title: 'La nuit', blocks: [paragraph('Il pleut.')], line: 2 },
      { type: 'read', title: '', blocks: [paragraph('It rains.')], line: 5 },
    ])
  })

  it('has the table’s fences, at any depth', () => {
    const blocks = readMarkdown('```Rencontre Au gué\n3 Loup\n```\n> [!secret]\n> ```loot\n> Dague\n> ```')
    expect(fencesIn(blocks, 'encounter')).toEqual([{ type: 'encounter', title: 'Au gué', text: '3 Loup', line: 0 }])
    expect(fencesIn(blocks, 'loot')).toEqual([{ type: 'loot', title: '', text: 'Dague', line: 4 }])
  })

  it('of the notebook reads exactly as it was typed', () => {
    const text = '# 3 * 4 * 5\n  [[a]]\n> [!secret]'
    expect(blocksOf({ text })).toEqual([{ type: 'plain', text }])
  })
})

describe('what players get', () => {
  it.each([
    '> [!secret]\n> Motus',
    '> [!SECRET] Motus\n> Motus',
    '>[!secret]- Motus',
    '> [! secrets ]\n> Motus\nMotus',
    '[!secret] Motus',
    '- > [!secret]\n  > Motus',
    '> [!secret]\n> > [!read]\n> > Motus',
    '> [!secret]\n> ![Motus](carte.png)',
    '```encounter Motus\nMotus\n```\n```butin\nMotus\n```\n```profil\nMotus\n```',
    '[Motus]: https://example.org/Motus',
  ])('is nothing of %j', (text) => expect(shown(text)).toEqual([]))

  it.each([
    '> [!read]\n> Il pleut.\n> [!secret]\n> Motus\n>\n> Motus',
    '> [!read]\n> Il pleut.\n>\n> [!secret] Motus\n>\n> - Motus',
    '> [!read]\n> Il pleut.\n> > [!secret]\n> > Motus',
    '> [!secret]\n> Motus\n\n> [!read]\n> Il [[Motus|pleut]].![](Motus.png)',
  ])('is the open part of %j', (text) => {
    const blocks = shown(text)
    expect(stretchesIn(blocks).map(wordsOf)).toEqual(['Il pleut.'])
    expect(JSON.stringify(blocks)).not.toContain('Motus')
    expect(blocks[0].line).toBe(0)
  })

  it('names a picture by its address', () => {
    expect(shown('![[carte.png]]')).toEqual([paragraph({ type: 'picture', file: 'abc', caption: '' })])
  })
})
