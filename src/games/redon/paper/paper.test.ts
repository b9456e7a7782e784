import { describe, expect, it } from 'vitest'
import { linesOf } from '../../testing.ts'
import { game } from '../index.ts'
import { origins } from '../reference/origins.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, tableOf } from '../testing.ts'

const paper = await game.paper()

describe('paper', () => {
  it('words every cell, and keeps the sheet and the screen short', () => {
    const t = tableOf(templates)
    const sheets = [undefined, ...Object.keys(templates).map(t.sheet)].map((each) => paper.sheet(each, t.context()))
    const tables = paper.tables(t.context())
    for (const grids of [...sheets, tables]) {
      for (const language of [fr, en])
        expect(linesOf(language, grids).join()).not.toMatch(/undefined|NaN|[{}]|[a-z]\.[a-z]/)
      for (const { head, rows } of grids) for (const row of rows) expect(row).toHaveLength((head ?? rows[0]).length)
    }
    for (const grids of [...sheets, tables.filter(({ onScreen }) => onScreen)])
      expect(linesOf(fr, grids).length).toBeLessThan(110)
    for (const { rule } of tables) expect(origins).toHaveProperty(rule)
  })

  it('RED-12 RED-35 fills in a sheet', () => {
    const belongings = { mail: { type: 'mail', magic: 1, wear: 1 } }
    const t = tableOf({ a: { profession: 'warrior', level: 8, dexterity: 14, gear: ['warAxe'], belongings } })
    const rows = ['Hache de guerre|1D6+4|10/7|5', 'Adresse|14|13', 'Cotte de mailles +1 (dégâts légers)|1|1/1']
    expect(linesOf(fr, paper.sheet(t.sheet('a'), t.context()))).toEqual(expect.arrayContaining(rows))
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
    expect(
      linesOf(
        fr,
        paper.tables(tableOf({}).context()).filter((grid) => grid.rule === rule),
      ),
    ).toContain(row)
  })

  it('RED-19 RED-26 follows the campaign', () => {
    const t = tableOf({}, { settings: { theologyQuality: 'wisdom' } })
    t.send('setContent', { kind: 'weapon', id: 'flail', entry: { name: 'Fléau', bonus: 5, parry: -4 } })
    expect(linesOf(fr, paper.tables(t.context()))).toEqual(
      expect.arrayContaining(['Théologie|Sagesse', 'Fléau|1D6+5|0|−4']),
    )
  })
})
