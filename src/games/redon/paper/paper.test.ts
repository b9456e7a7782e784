import { describe, expect, it } from 'vitest'
import { game } from '../index.ts'
import { origins } from '../reference/origins.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, tableWith } from '../testing.ts'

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
  it('words every cell, and keeps the sheet and the screen short', () => {
    const at = tableWith(templates)
    const sheets = [undefined, ...Object.keys(templates).map(at.sheet)].map((each) => paper.sheet(each, at.context()))
    const tables = paper.tables(at.context())
    for (const grids of [...sheets, tables]) {
      for (const t of [fr, en]) expect(lines(grids, t).join()).not.toMatch(/undefined|NaN|[{}]|[a-z]\.[a-z]/)
      for (const { head, rows } of grids) for (const row of rows) expect(row).toHaveLength((head ?? rows[0]).length)
    }
    for (const grids of [...sheets, tables.filter(({ onScreen }) => onScreen)])
      expect(lines(grids).length).toBeLessThan(110)
    for (const { rule } of tables) expect(origins).toHaveProperty(rule)
  })

  it('RED-12 RED-35 fills in a sheet', () => {
    const belongings = { mail: { type: 'mail', magic: 1, wear: 1 } }
    const at = tableWith({ a: { profession: 'warrior', level: 8, dexterity: 14, gear: ['warAxe'], belongings } })
    const rows = ['Hache de guerre|1D6+4|10/7|5', 'Adresse|14|13', 'Cotte de mailles +1 (dégâts légers)|1|1/1']
    expect(lines(paper.sheet(at.sheet('a'), at.context()))).toEqual(expect.arrayContaining(rows))
  })

  it.each([
    ['RED-06', '23|+7'],
    ['RED-07', '25|+13|18 (× 3)|75 % (× 2)'],
    ['RED-08', '18|+2|+3|95 %|96 %'],
    ['RED-09', '23|30 %|6'],
    ['RED-18', 'Escalade|60 %|65 %|70 %|75 %|80 %'],
    ['RED-26', 'Épée bâtarde|1D6+5|−2|−3'],
    ['RED-29', 'Cotte de mailles|4|−1|−2|12 %|3|20'],
    ['RED-35', 'Cadence n° 2|1–7|8–12|13–17|18–21|−3|−6'],
    ['RED-40', 'Pique|−5|−4|−3|−2'],
    ['RED-45', 'Distance moyenne|−3|−4|−5|−7|−10'],
    ['RED-75', 'Soif|1 jour, 10 heures|1 heure'],
    ['RED-77', '15 m|−3|35 %|22 %'],
    ['RED-78', '9|1D3+1 membres brisés'],
    ['RED-90', 'Tempête|emporté|emporté|renversé|stoppé|stoppé|—'],
  ])('%s has the row %s', (rule, row) => {
    expect(lines(paper.tables(tableWith({}).context()).filter((grid) => grid.rule === rule))).toContain(row)
  })

  it('RED-19 RED-26 follows the campaign', () => {
    const at = tableWith({}, { theologyQuality: 'wisdom' })
    at.send('setContent', { kind: 'weapon', id: 'flail', entry: { name: 'Fléau', bonus: 5, parry: -4 } })
    expect(lines(paper.tables(at.context()))).toEqual(expect.arrayContaining(['Théologie|Sagesse', 'Fléau|1D6+5|0|−4']))
  })
})
