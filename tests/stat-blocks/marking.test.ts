import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { gameIds } from '../../src/games/index.ts'
import { markStatBlocks } from '../../src/table/stat-blocks/mark.ts'
import { fencesIn, wordsOf } from '../../src/table/story/blocks.ts'
import { readMarkdown } from '../../src/table/story/markdown.ts'
import { readerOf } from './testing.ts'

const sample = (name) => readFileSync(`tests/fixtures/stat-blocks/${name}.txt`, 'utf8').trim()
const [otter, mayor, ferrywoman] = ['creature', 'in-columns', 'run-on'].map(sample)
const figures = otter.slice(otter.indexOf('\n') + 1)

describe('in a scenario with no markup', async () => {
  const { reader } = await readerOf('reve-de-dragon')
  const marked = (text) => markStatBlocks(readMarkdown(text), reader)
  /** A block by its text, and anything else by its kind and words. */
  const outline = (text) =>
    marked(text).map((block) =>
      block.type === 'stats' ? block.text : `${block.type}: ${wordsOf(block.inlines ?? [])}`,
    )

  it.each([otter, mayor, ferrywoman])('a stat block is found whole, between two paragraphs', (block) => {
    expect(
      outline(`La brume se lève sur le gué, et l’on entend une cloche.\n\n${block}\n\nPuis la nuit tombe.`),
    ).toEqual([
      'paragraph: La brume se lève sur le gué, et l’on entend une cloche.',
      block,
      'paragraph: Puis la nuit tombe.',
    ])
  })

  it('it is found with no empty line around it, or with one between all its lines', () => {
    expect(
      outline(`Elle vit sous la berge, et *mord* quiconque approche.\n${otter}\nElle fuit si on la blesse.`),
    ).toEqual([
      'paragraph: Elle vit sous la berge, et mord quiconque approche.',
      otter,
      'paragraph: Elle fuit si on la blesse.',
    ])
    expect(outline(mayor.replaceAll('\n', '\n\n'))).toEqual([mayor])
  })

  it('it takes its name from a heading, which stays', () => {
    expect(outline(`### La loutre\n\nElle vit sous la berge, et mord quiconque approche.\n\n${figures}`)).toEqual([
      'heading: La loutre',
      'paragraph: Elle vit sous la berge, et mord quiconque approche.',
      `La loutre\n${figures}`,
    ])
  })

  it('several that follow each other are told apart', () => {
    expect(outline(`${otter}\n${mayor}\n${ferrywoman}`)).toEqual([otter, mayor, ferrywoman])
    expect(outline(`Voici la passeuse :\n${ferrywoman}`)).toEqual(['paragraph: Voici la passeuse :', ferrywoman])
  })

  it('a check that follows one stays a sentence', () => {
    expect(outline(`${otter}\n\nVUE/Vigilance à -2.`)).toEqual([otter, 'paragraph: VUE/Vigilance à -2.'])
  })

  it('it may be a table and a list, or be inside a secret', () => {
    const text = `> [!secret]\n> **Chien**\n>\n> | TAI | CON | FOR | PER | VOL | RÊVE |\n> |-|-|-|-|-|-|\n> | 7 | 11 | 10 | 13 | 9 | 12 |\n>\n> - Vie 9, Endurance 20\n> - Morsure 12 niv +2`
    const blocks = marked(text)
    expect(blocks.map(({ type }) => type)).toEqual(['secret'])
    expect(reader.read(fencesIn(blocks, 'stats')[0].text, 'fr')).toMatchObject({
      character: { name: 'Chien', characteristics: { size: 7, dream: 12 }, maxLife: 9, skills: { bite: { level: 2 } } },
      warnings: [],
    })
  })

  it.each([
    'Il faut FORCE 12 pour soulever la herse.',
    'L’anneau : Force +2, Agilité +1, Chance −1.',
    'VUE/Vigilance à -2, OUÏE à 0, EMPATHIE à -1.',
    'Le géant a une taille de 3 mètres, la force de 10 hommes et une chance sur 2 de dormir.',
    'Seul un voyageur ayant FORCE 14, TAILLE 12 et VOLONTÉ 13 peut espérer tirer l’épée de la pierre où le vieux roi l’a plantée.',
    '| Heure | Rencontre |\n|-|-|\n| 1 | 2 loups |\n| 2 | Dague perdue |',
  ])('%j stays as it is', (text) => {
    expect(marked(text)).toEqual(readMarkdown(text))
  })
})

it.each(gameIds)('every template of %s is found in a page, whole', async (id) => {
  const { game, reader } = await readerOf(id)
  const printed = Object.values(game.sheet.templates).map((sheet, index) =>
    reader.print(game.sheet.schema.parse({ ...sheet, id: 'x', name: `Figurant ${index}` }), 'fr'),
  )
  const page = printed.join('\n\nIl attend les voyageurs près du pont, depuis le matin.\n\n')
  expect(fencesIn(markStatBlocks(readMarkdown(page), reader), 'stats').map(({ text }) => text)).toEqual(printed)
})
