import { describe, expect, test } from 'vitest'
import { linesOf } from '../../testing.ts'
import { game } from '../index.ts'
import { origins } from '../reference/origins.ts'
import { en, fr, tableOf } from '../testing.ts'

const paper = await game.paper()

describe('paper', () => {
  test.each([false, true])('every cell is worded, with versionB %s', async (versionB) => {
    const { characters } = await game.example('fr')
    const t = tableOf(Object.fromEntries(characters.map(({ sheet }, index) => [`c${index}`, sheet])), {
      settings: { versionB },
    })
    const sheets = [undefined, ...characters.map((_, index) => t.sheet(`c${index}`))].map((each) =>
      paper.sheet(each, t.context()),
    )
    const tables = paper.tables(t.context())
    for (const grids of [...sheets, tables]) {
      for (const language of [fr, en]) expect(linesOf(language, grids).join()).not.toMatch(/undefined|NaN|[{}]/)
      for (const { head, rows } of grids) for (const row of rows) expect(row).toHaveLength((head ?? rows[0]).length)
    }
    for (const grids of [...sheets, tables.filter(({ onScreen }) => onScreen)])
      expect(linesOf(fr, grids).length).toBeLessThan(100)
    for (const { rule } of tables) expect(origins).toHaveProperty(rule)
  })

  test('a filled sheet', () => {
    const t = tableOf({ ann: { template: 'bruiser', state: 'broken', destiny: 4 } })
    const expected = [
      'Puissance|3',
      'Esquive|1',
      'Tout cassé|1/1',
      'En forme|0/1',
      'Points restants|4/9',
      'Tête|Plaque',
    ]
    const weapon = 'Tromblache|Perforant, +1 cran, 10 m, Taille, +1 cran|1/1'
    expect(linesOf(fr, paper.sheet(t.sheet('ann'), t.context()))).toEqual(
      expect.arrayContaining([...expected, weapon, 'Popo de soin|2']),
    )
  })

  test.each([
    ['IND-04', 'Tout en souplesse|50|55|60|65|70|75|80'],
    ['IND-04', 'Pries !|1|1|1|1|5|10|15'],
    ['IND-04', 'La classe !|4|≥ 76'],
    ['IND-05', 'C’est coton, mais possible|−10|4'],
    ['IND-17', 'Dort|2|10 heures'],
    ['IND-21', '3|3 C|2 L4|1|D|D+5*|D+10|D+20'],
    ['IND-21', '6|Coma C|5 C|4 C|3 C|2 C|1 C|D'],
    ['IND-25', 'Torse|5, 6, 7'],
    ['IND-28', 'Hallebarde|+1|Taille / Perforant'],
    ['IND-30', 'Mousquet|+1|1–2|100 m'],
    ['IND-36', 'Plaque|arrêté|−2|−2|niv. −1'],
    ['IND-40', 'Tout cassé|−5|C’est coton, mais possible'],
  ])('%s has the row %s', (rule, row) => {
    expect(
      linesOf(
        fr,
        paper.tables(tableOf({}).context()).filter((grid) => grid.rule === rule),
      ),
    ).toContain(row)
  })

  test('IND-04 IND-17 the tables follow the campaign', () => {
    const t = tableOf({}, { settings: { versionB: true } })
    t.send('setContent', { kind: 'levelRow', id: 'mine', entry: { name: 'Mine', level: 2, decent: 41 } })
    const expected = ['Dort|4|10 heures', 'Correct, mais sans plus|3|≥ 41', 'Tout en souplesse|60|60|60|60|60|60|60']
    expect(linesOf(fr, paper.tables(t.context()))).toEqual(expect.arrayContaining(expected))
  })
})
