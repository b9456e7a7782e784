import { describe, expect, it } from 'vitest'
import { toy } from '../testing.ts'
import { diceIn } from './dice.ts'
import { readEncounter } from './encounter.ts'
import { coinsIn, lootKeys } from './loot.ts'
import { readMarkdown } from './markdown.ts'
import { namesOf } from './names.ts'

const names = namesOf({
  game: toy,
  content: {
    template: {
      w: { entry: { name: 'Loup gris', sheet: {} } },
      h: { entry: { name: 'Cheval', sheet: {} } },
      old: { entry: { name: 'Dragon', sheet: {} }, retired: true },
    },
  },
  spellings: (label) => [label.text ?? label.key],
  pages: [{ id: 'p', title: 'Le gué d’Orsel' }],
  characters: [
    { id: 'm', name: 'Mahaut de Vaucerre' },
    { id: 'n', name: 'Le Noyeur' },
    { id: 'g', name: 'Garde' },
    { id: 'dead', name: 'Loup gris' },
    { id: 'j1', name: 'Jehan le Roux' },
    { id: 'j2', name: 'Jehan le Noir' },
    { id: 'odd', name: 'Qui (ça) ?' },
  ],
  rules: { 'RDD-41': { title: 'Encaissement' } },
})

describe('a name', () => {
  it.each([
    ["LE GUE D'ORSEL", 'p'],
    ['lieux/Le gué d’Orsel#La nuit', 'p'],
    ['noyeur', 'n'],
    ['rdd-41', 'RDD-41'],
    ['Encaissement', 'RDD-41'],
    ['Dragon', undefined],
    ['Mahaut de', undefined],
  ])('%s leads to %s', (name, id) => expect(names.find(name)?.id).toBe(id))

  it.each([
    ['loups gris', 'w'],
    ['chevaux', 'h'],
    ['le Noyeur', 'n'],
    ['Le gué d’Orsel', undefined],
  ])('%s, in an encounter, is %s', (name, id) => expect(names.findFoe(name)?.id).toBe(id))

  it('is found in a sentence, unless it is doubtful', () => {
    const text =
      'Mahaut garde le Noyeur. Jehan, Jehan le\nRoux et d’autres Gardes suivent Mahaut de Vaucerre. Qui (ça) ?'
    expect(names.mentionsIn(text).map(({ start, end, id }) => [text.slice(start, end), id])).toEqual([
      ['Mahaut', 'm'],
      ['le Noyeur', 'n'],
      ['Jehan le\nRoux', 'j1'],
      ['Mahaut de Vaucerre', 'm'],
      ['Qui (ça) ?', 'odd'],
    ])
  })
})

describe('an encounter', () => {
  it.each(['3 Loup', '3 × Loup', '3x Loup', '- Loup ×3', 'Loup x 3', 'Loup (3)', 'Trois Loup', '3 [[Loup]]'])(
    'reads %s',
    (line) => expect(readEncounter(`\n${line}\n`)).toMatchObject([{ count: 3, name: 'Loup', alias: undefined }]),
  )

  it('takes a name whole, and what the foes are called', () => {
    expect(readEncounter('Garde 2\n2 xorns | Ombre')).toMatchObject([
      { count: 1, name: 'Garde 2' },
      { count: 2, name: 'xorns', alias: 'Ombre' },
    ])
  })
})

describe('loot', () => {
  const coins = [
    { id: 'sol', value: 100 },
    { id: 'denier', value: 1 },
  ]
  const spellings = ({ key }) => [`2 ${key.slice('coin.'.length)}s`]

  it.each([
    ['1 sol', 100],
    ['3 sols et 20 deniers', 320],
    ['3 sols 20 deniers', 320],
    ['1 200 deniers', 1200],
    ['douze deniers', 12],
    ['3 sols, une dague', undefined],
    ['Bourse de 3 sols', undefined],
  ])('%s is worth %s', (line, worth) => expect(coinsIn(line, coins, spellings)).toBe(worth))

  it('tells two lines alike apart, and keeps their keys when the page changes around them', () => {
    const keysIn = (text) => [...lootKeys(readMarkdown(text)).values()].flat()
    const [first, second] = keysIn('```loot\nDague\n```\n```loot\nDague\n```')
    expect(first).not.toBe(second)
    expect(keysIn('Avant\n```butin Coffre\nCorde\n- dague\n```\n```loot\nDague\n```').slice(1)).toEqual([first, second])
  })
})

describe('dice in a sentence', () => {
  it.each([
    ['Il perd 2d6+1 points.', ['2d6+1']],
    ['1D+4, puis 2D dégâts', ['1D+4', '2D']],
    ['1D6 + 2 gardes (1d4−1 chiens), 2d6×10 sols, un d100', ['1D6+2', '1d4-1', '2d6*10', 'd100']],
    ['1d6 – 3 jours plus tard', ['1d6']],
    ['5d la nuit, salle D6, en 3D, le 2d étage, R2D2, 1d’abord, 0d6', []],
  ])('%s', (text, expressions) => expect(diceIn(text).map(({ expression }) => expression)).toEqual(expressions))
})
