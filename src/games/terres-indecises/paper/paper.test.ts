import { describe, expect, test } from 'vitest'
import { game } from '../index.ts'
import { origins } from '../reference/origins.ts'
import { en, fr, tableOf } from '../testing.ts'

const paper = await game.paper()

function say(t, cell): string {
  if (typeof cell !== 'object') return String(cell)
  return 'boxes' in cell ? `${cell.ticked}/${cell.boxes}` : t(cell)
}

const lines = (grids, t = fr): string[] =>
  grids
    .flatMap(({ title, head, rows }) => [[title], ...(head ? [head] : []), ...rows])
    .map((row) => row.map((cell) => say(t, cell).replace(/\s/g, ' ')).join('|'))

describe('paper', () => {
  test.each([false, true])('every cell is worded, with versionB %s', async (versionB) => {
    const { characters } = await game.example('fr')
    const g = tableOf(Object.fromEntries(characters.map(({ sheet }, index) => [`c${index}`, sheet])), { versionB })
    const sheets = [undefined, ...characters.map((_, index) => g.sheet(`c${index}`))].map((each) =>
      paper.sheet(each, g.context()),
    )
    const tables = paper.tables(g.context())
    for (const grids of [...sheets, tables]) {
      for (const t of [fr, en]) expect(lines(grids, t).join()).not.toMatch(/undefined|NaN|[{}]/)
      for (const { head, rows } of grids) for (const row of rows) expect(row).toHaveLength((head ?? rows[0]).length)
    }
    for (const grids of [...sheets, tables.filter(({ onScreen }) => onScreen)])
      expect(lines(grids).length).toBeLessThan(100)
    for (const { rule } of tables) expect(origins).toHaveProperty(rule)
  })

  test('a filled sheet', () => {
    const g = tableOf({ ann: { template: 'bruiser', state: 'broken', destiny: 4 } })
    const expected = [
      'Puissance|3',
      'Esquive|1',
      'Tout cassé|1/1',
      'En forme|0/1',
      'Points restants|4/9',
      'Tête|Plaque',
    ]
    const weapon = 'Tromblache|Perforant, +1 cran, 10 m, Taille, +1 cran|1/1'
    expect(lines(paper.sheet(g.sheet('ann'), g.context()))).toEqual(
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
    expect(lines(paper.tables(tableOf({}).context()).filter((grid) => grid.rule === rule))).toContain(row)
  })

  test('IND-04 IND-17 the tables follow the campaign', () => {
    const g = tableOf({}, { versionB: true })
    g.run('setContent', { kind: 'levelRow', id: 'mine', entry: { name: 'Mine', level: 2, decent: 41 } })
    const expected = ['Dort|4|10 heures', 'Correct, mais sans plus|3|≥ 41', 'Tout en souplesse|60|60|60|60|60|60|60']
    expect(lines(paper.tables(g.context()))).toEqual(expect.arrayContaining(expected))
  })
})
