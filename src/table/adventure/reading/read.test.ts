import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { t, toy } from '../../testing.ts'
import { surveyOf } from '../survey.ts'
import { readAdventure } from './read.ts'

const png = readFileSync('tests/fixtures/adventure/ford/images/carte.png')
const otherPng = Buffer.concat([png, Buffer.from('x')])

function read(files) {
  const picked = Object.entries(files).map(([path, data]) => {
    const bytes = typeof data === 'string' ? strToU8(data) : data
    return { path, size: bytes.length, bytes: async () => bytes }
  })
  return readAdventure(toy, picked)
}
const pagesOf = async (files) => (await read(files)).adventure.pages
const textOf = async (text, others = {}) =>
  (await pagesOf({ 'v/A.md': text, 'v/Lieux/Le moulin.md': '', ...others })).find(({ title }) => title === 'A').text
const refusalOf = (files) => read(files).catch(({ reason }) => t(reason))
function outline(pages) {
  const pathOf = ({ title, parent }) =>
    parent ? `${pathOf(pages.find(({ key }) => key === parent))} > ${title}` : title
  return pages.map(pathOf)
}

describe('a folder', () => {
  it('is an outline, in the order of its properties and then of its names', async () => {
    const files = ['10 Fin', '2 Suite', 'Lieux/Cave', 'Gens', 'Gens/Aude', 'Bois/Bois', 'Bois/Mare', 'README']
    const pages = await pagesOf({
      ...Object.fromEntries(files.map((name) => [`v/${name}.md`, ''])),
      'v/z.md': '---\ntitle: "Acte 1 : où ?"\norder: 1\n---\n',
      'v/.obsidian/x.md': '',
    })
    expect(outline(pages)).toEqual([
      'README',
      'Acte 1 : où ?',
      '2 Suite',
      '10 Fin',
      'Bois',
      'Bois > Mare',
      'Gens',
      'Gens > Aude',
      'Lieux',
      'Lieux > Cave',
    ])
  })

  it('takes an opening heading for the title of a lone file, or of one with a bare name', async () => {
    expect(await pagesOf({ 'Mon texte.md': '# Le gué\n\nIl pleut.' })).toMatchObject([
      { title: 'Le gué', text: 'Il pleut.' },
    ])
    expect(await pagesOf({ 'v/01-gue.md': '# Le gué\n[[Aude]]', 'v/Aude.md': '# Portrait\n[[01-gue]]' })).toMatchObject(
      [
        { title: 'Le gué', text: '[[Aude]]' },
        { title: 'Aude', text: '# Portrait\n[[Le gué]]' },
      ],
    )
  })

  it('tells two files of one name apart', async () => {
    const pages = await pagesOf({ 'v/A/Fin.md': '', 'v/B/Fin.md': '', 'v/B/X.md': '[[Fin]] [[A/Fin]]' })
    expect(pages.at(-1).text).toBe('[[Fin (B)]] [[Fin (A)]]')
  })

  it('gives two adventures different keys, and one adventure the same keys, zipped or not', async () => {
    const keysOf = async (files) => (await pagesOf(files)).map(({ key }) => key)
    const zip = zipSync({ 'Gué/Intro.md': strToU8('a'), '__MACOSX/Gué/._Intro.md': strToU8('b') })
    expect(await keysOf({ 'x (1).zip': zip })).toEqual(await keysOf({ 'Gue\u0301/Intro.md': 'a' }))
    expect(await keysOf({ 'Tour/Intro.md': 'a' })).not.toEqual(await keysOf({ 'Gué/Intro.md': 'a' }))
  })
})

it.each([
  ['[[Le moulin#La roue]]', '[[Le moulin|Le moulin › La roue]]'],
  ['[[Lieux/Le moulin|là]] ![[Le moulin#^a1]]', '[[Le moulin|là]] [[Le moulin]]'],
  ['[là](Lieux/Le%20moulin.md#roue) [ici](<./lieux/le moulin.md>)', '[[Le moulin|là]] [[Le moulin|ici]]'],
  ['| [là](Lieux/Le%20moulin.md) | [[Lieux/Le moulin\\|ici]] |', '| [[Le moulin\\|là]] | [[Le moulin\\|ici]] |'],
  [
    '[parti](Parti.md) [site](https://example.org/a.md) [[#Plus bas]]',
    '[[Parti|parti]] [site](https://example.org/a.md) Plus bas',
  ],
  ['Il dort. %%Il ment.%% Bien. ^a1\n\nSuite.', 'Il dort. Bien.\n\n> [!secret]\n> Il ment.\n\nSuite.'],
  ['%%\nUn `a`.\n\nDeux.\n%%', '> [!secret]\n> Un `a`.\n> \n> Deux.'],
  ['`%%` et `[[Lieux/Le moulin]]`\n```\n%%a%%\n```', '`%%` et `[[Lieux/Le moulin]]`\n```\n%%a%%\n```'],
  ['\ufeff---\r\ntags: [a]\r\n---\r\nTexte\r\n', 'Texte\n'],
  ['---\nUne phrase.\n---\nTexte', '---\nUne phrase.\n---\nTexte'],
])('reads %j as Obsidian means it', async (written, text) => {
  expect(await textOf(written)).toBe(text)
})

it('finds pictures wherever they are, and says what it leaves out', async () => {
  const { adventure, leftOut } = await read({
    'v/A.md':
      '---\ntags: x\n---\n![[Carte.png|300]] ![b](b/carte.png) ![c](faux.png) ![[perdue.png]] ![d](https://example.org/d.png)',
    'v/a/carte.png': png,
    'v/b/carte.png': otherPng,
    'v/faux.png': 'text',
    'v/seule.png': png,
    'v/livre.pdf': 'x',
  })
  expect(adventure.pictures).toEqual([
    { name: 'carte.png', bytes: png },
    { name: 'carte-2.png', bytes: otherPng },
  ])
  expect(adventure.pages[0].text).toContain('![[Carte.png|300]] ![b](<carte-2.png>)')
  expect(leftOut.map(({ name }) => name)).toEqual(['faux.png', 'livre.pdf', 'seule.png', 'tags'])
  const { unresolved } = await surveyOf(toy, adventure, { content: {} })
  expect(unresolved.map(({ name }) => name)).toEqual(['faux.png', 'perdue.png', 'https://example.org/d.png'])
})

it('reads Word, with its picture', async () => {
  const { adventure } = await read({ 'ford.docx': readFileSync('tests/fixtures/adventure/ford.docx') })
  expect(adventure.pages[0].title).toBe('Le gué des brumes')
  expect(adventure.pages[0].text.split('\n\n')).toEqual([
    '## L’arrivée',
    'La corde est tranchée, ce que révèle **VUE/Vigilance à -2**.',
    '- une lanterne\n- trois sols',
    '| Heure | Brume |\n| --- | --- |\n| Lyre | épaisse |',
    '![](<ford-1.png>)',
  ])
  expect(adventure.pictures).toEqual([{ name: 'ford-1.png', bytes: new Uint8Array(png) }])
})

it('reads a saved web page with the pictures beside it, and no other', async () => {
  const html = '<h2>Gué</h2><img src="a_files/la%20carte.png"><img src="https://example.org/b.png">'
  const { adventure } = await read({ 'v/a.html': html, 'v/a_files/la carte.png': png })
  expect([adventure.pages[0].text, adventure.pictures.length]).toEqual(['## Gué\n\n![](<a_files/la carte.png>)', 1])
})

it('splits a long text at its headings, and loses nothing', async () => {
  const [a, b, c] = ['a', 'b', 'c'].map((letter) => `${letter} `.repeat(60_000).trim())
  const pages = await pagesOf({
    'Livre.md': `Avant.\n\n## Un\n\n${a}\n\n\`\`\`\n## non\n\`\`\`\n\n## Deux\n\n### B\n\n${b}\n\n### C\n\n${c}`,
  })
  expect(outline(pages)).toEqual(['Livre', 'Livre > Un', 'Livre > Deux', 'Livre > Deux > B', 'Livre > Deux > C'])
  expect(pages.map(({ text }) => text)).toEqual(['Avant.', `${a}\n\n\`\`\`\n## non\n\`\`\``, '', b, c])
  expect(await refusalOf({ 'Livre.md': `## Un\n\n${a}${b}` })).toContain('“Un” is over 200,000 characters')
})

it('takes only the pages of another game’s adventure', async () => {
  const manifest = 'game: other\ncharacters: [{ name: A, sheet: { luck: x } }]\ncontent: { spell: { a: {}, b: {} } }'
  const { adventure, leftOut } = await read({ 'v/adventure.yaml': manifest, 'v/A.md': 'a' })
  expect(adventure).toMatchObject({ pages: [{ title: 'A' }], characters: [], content: {} })
  expect(t(leftOut[0].reason)).toMatch(/another game \(other\).*its character.*2 list entries/)
})

it.each([
  [{ 'a.pdf': 'x' }, 'For a PDF, copy its text'],
  [{ 'a.md': ' \n' }, 'This file is empty'],
  [{ 'a.md': png }, '“a.md” is damaged'],
  [{ 'a.docx': 'text' }, '“a.docx” is damaged'],
  [{ 'a.docx': zipSync({ a: png }) }, '“a.docx” is damaged'],
  [{ 'v/adventure.yaml': 'game: toy\nname: a: b' }, /adventure.yaml: .* line 2/],
  [{ 'v/adventure.yaml': 'game: toy\ncharacters: [{ name: Eve, sheet: { skill: 500 } }]' }, 'Eve › skill'],
  [{ 'v/adventure.yaml': 'game: toy\ncharacters: [{ name: Eve }, { name: Eve }]' }, 'same key'],
  [{ 'v/adventure.yaml': 'game: toy\nparavent: 99' }, 'format 99'],
])('refuses %#, with the cause', async (files, cause) => {
  expect(await refusalOf(files)).toMatch(cause)
})
