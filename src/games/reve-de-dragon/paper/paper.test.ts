import { expect, test } from 'vitest'
import { linesOf } from '../../testing.ts'
import { game } from '../index.ts'
import { origins } from '../reference/origins.ts'
import { en, fr, like, tableOf } from '../testing.ts'

const paper = await game.paper()

const { characters } = await game.example('fr')
const sheets = [...characters.map(({ sheet }) => sheet), game.sheet.templates.nightmare]
const example = tableOf(Object.fromEntries(sheets.map((sheet, index) => [`c${index}`, sheet])))
const context = example.context()
const tables = paper.tables(context)

test('every cell is worded, and every row is whole', () => {
  const filled = [undefined, ...sheets.map((_, index) => example.sheet(`c${index}`))].map((each) =>
    paper.sheet(each, context),
  )
  for (const grids of [...filled, tables]) {
    for (const language of [fr, en])
      expect(linesOf(language, grids).filter((line) => /undefined|NaN|[{}]|[a-z]\.[a-z]/.test(line))).toEqual([])
    for (const { head, rows } of grids) for (const row of rows) expect(row).toHaveLength((head ?? rows[0]).length)
  }
  for (const grids of filled) expect(linesOf(fr, grids).length).toBeLessThan(240)
  expect(
    linesOf(
      fr,
      tables.filter(({ onScreen }) => onScreen),
    ).length,
  ).toBeLessThan(115)
  for (const { rule } of tables) expect(origins).toHaveProperty(rule)
})

test('RDD-08 RDD-44 a filled sheet', () => {
  const wounds = { cut: { grade: 'serious', location: 'belly', age: 3, firstAid: true } }
  const t = tableOf({
    a: like({ life: 11, fatigue: 14, wounds, xp: { sword1: 7 }, armour: { kind: 'thickLeather', degraded: 2 } }),
  })
  const expected = [
    'Mêlée|13|',
    'Vie|11 / 13',
    'Blessure grave|1/2',
    'Épée à 1 main|+3|7|',
    '0|12/12',
    '−1|2/13',
    'Épée dragonne|+3|12|—',
    'Cuir épais|1d3−1|−1|0',
  ]
  expect(linesOf(fr, paper.sheet(t.sheet('a'), context))).toEqual(expect.arrayContaining(expected))
})

test.each([
  ['RDD-01', '10|10|15|20|25|30|35|40|45|50|55|60|65|70'],
  ['RDD-02', '46–50|≤ 10|≥ 90|≥ 96'],
  ['RDD-02', '−13|1|≥ 50'],
  ['RDD-05', 'Échec particulier|−2|−4'],
  ['RDD-08', '18–20|+4'],
  ['RDD-10', '−7…−4|10'],
  ['RDD-15', 'Astres|+4|−2|+2|−4|+2|−2'],
  ['RDD-28', '16–20|+2'],
  ['RDD-32', 'Arbalète|Arbalète|+3|2|15/30/70|3|30'],
  ['RDD-33', 'Mailles|5|−4|6|50'],
  ['RDD-38', '6–7|Choque son arme|Perd l’équilibre'],
  ['RDD-41', '16–19|Grave|Légère|2d6|2'],
  ['RDD-41', '15–18|épaule ou bras'],
  ['RDD-44', 'terrain difficile|3|4|6|—|—'],
  ['RDD-53', 'Grave|−4|4|20 minutes'],
  ['RDD-54', 'Murus|8|4|0.6'],
  ['RDD-60', 'Fleur des rêves|51–65|41–55|31–42|21–26|11–13|5|—'],
  ['RDD-61', 'Échec total|1|3|4|6|7|9|10|12'],
  ['RDD-63', '13–14|9'],
])('%s has the row %s', (rule, row) => {
  expect(
    linesOf(
      fr,
      tables.filter((grid) => grid.rule === rule),
    ),
  ).toContain(row)
})

test('RDD-36 RDD-54 the tables follow the campaign', () => {
  const t = tableOf({ a: like() }, { settings: { parryGroups: false } })
  t.send('setContent', { kind: 'herb', id: 'moss', entry: { name: 'Mousse', level: 5, price: 2 } })
  expect(linesOf(fr, paper.tables(t.context()))).toEqual(expect.arrayContaining(['Mousse|5|7|2', 'Hache|Toute arme|—']))
})
