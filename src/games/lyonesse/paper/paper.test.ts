import { expect, it } from 'vitest'
import { contextOf } from '../../../engine/entities.ts'
import { translator } from '../../../engine/words/translate.ts'
import { cellText } from '../../../table/narration/post.ts'
import { wordingOf } from '../../../table/narration/wording.ts'
import { game } from '../index.ts'
import { templates } from '../sheet/templates.ts'
import { Bench, maelis } from '../testing.ts'
import { paper } from './index.ts'

async function linesOf(grids, language = 'fr') {
  const t = translator(language, await wordingOf(language, game), (key) => expect.fail(`No wording for ${key}`))
  return grids
    .flatMap(({ title, head = [], rows }) => [[title], head, ...rows])
    .map((row) => row.map((cell) => cellText(t, cell)).join(' | '))
}

it.each(['fr', 'en'])('words every cell in %s', async (language) => {
  const bench = new Bench({ a: maelis({ belongings: { spare: { armour: 'iron' } } }), b: templates.apprentice })
  bench.do('wound', { who: 'a', value: 3, destiny: true }, [2, 4])
  bench.do('afterEffect', { who: 'a', kind: 'limp' })
  const context = contextOf(bench.table.entities)
  const sheets = [bench.sheet('a'), bench.sheet('b'), undefined].flatMap((each) => paper.sheet(each, context))
  const text = (await linesOf([...sheets, ...paper.tables(context)], language)).join('\n')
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
])('%s with %j has the row %s', async (rule, settings, row) => {
  const tables = paper.tables(contextOf(new Bench({}, settings).table.entities))
  expect(await linesOf(tables.filter((grid) => grid.rule === rule))).toContain(row)
})
