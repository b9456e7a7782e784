import { expect, it } from 'vitest'
import { contextOf } from '../../../engine/entities.ts'
import { cellText } from '../../../table/narration/post.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, maelis, tableOf } from '../testing.ts'
import { paper } from './index.ts'

function linesOf(translate, grids) {
  return grids
    .flatMap(({ title, head = [], rows }) => [[title], head, ...rows])
    .map((row) => row.map((cell) => cellText(translate, cell)).join(' | '))
}

it.each(['fr', 'en'])('words every cell in %s', (language) => {
  const t = tableOf({ a: maelis({ belongings: { spare: { armour: 'iron' } } }), b: templates.apprentice })
  t.send('wound', { who: 'a', value: 3, destiny: true }, [2, 4])
  t.send('afterEffect', { who: 'a', kind: 'limp' })
  const context = t.context()
  const sheets = [t.sheet('a'), t.sheet('b'), undefined].flatMap((each) => paper.sheet(each, context))
  const text = linesOf({ fr, en }[language], [...sheets, ...paper.tables(context)]).join('\n')
  expect(text).toContain('d10 → d8')
  expect(text).not.toMatch(/undefined|[{}]/)
})

it.each([
  ['LYO-01', {}, 'd12 | 6 | 20'],
  ['LYO-09', {}, '4–8 | Moyen | 106 | 2'],
  ['LYO-11', {}, 'd8 | 18 | 8'],
  ['LYO-22', {}, 'd10 | +2 | +1'],
  ['LYO-24', {}, 'd12 | 8+4, 6+6, 4+4+4'],
  ['LYO-29', {}, 'Flèche | d12 | 19 | 50 | 90'],
  ['LYO-32', {}, '2–5 | Blanc | Hors-de-combat, séquelles'],
  ['LYO-32', { destinyFaces: 'grim' }, '4–6 | Rien | Hors-de-combat'],
  ['LYO-47', {}, '13–20 | d20'],
  ['LYO-47', { lowestDie: 'd3' }, '1–2 | d3'],
])('%s with %j has the row %s', (rule, settings, row) => {
  const tables = paper.tables(contextOf(tableOf({}, { settings }).table.entities))
  expect(
    linesOf(
      fr,
      tables.filter((grid) => grid.rule === rule),
    ),
  ).toContain(row)
})
