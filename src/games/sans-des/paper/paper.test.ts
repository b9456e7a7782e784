import { expect, it } from 'vitest'
import { cellText, sheetText } from '../../../table/narration/post.ts'
import { fr, tableOf } from '../testing.ts'
import { paper } from './index.ts'

const plain = (text) => text.replaceAll('\u00a0', ' ')
const rowsOf = (context, rule) =>
  paper
    .tables(context)
    .filter((grid) => grid.rule === rule)
    .flatMap(({ rows }) => rows.map((row) => plain(row.map((cell) => cellText(fr, cell)).join(' | '))))

it('SAN-31 copies a sheet as BBCode, with its arithmetic and no markup from a name', () => {
  const t = tableOf({ adam: { armour: ['plate'], wounds: 3, background: 'Né [b]ici' } })
  const text = plain(sheetText(fr, '[url]Adam', paper.sheet(t.sheet('adam'), t.context()), 'bbcode'))
  expect(text).toContain('[b](url)Adam[/b]')
  expect(text).toContain('Force 5 − 2 (charge lourde) = 3, Endurance 5')
  expect(text).toContain('Points de vie 17/20 (10 + Endurance 5 + Constitution 5 − blessures 3)')
  expect(text).toContain('Classe d’armure 7 (Agilité 5 − 2 (charge lourde) + 4 (Plates))')
  expect(text).toContain('Plates (CA +4, kg 25)')
  expect(text).toContain('Né (b)ici')
  expect(text.replace(/\[\/?(b|i|quote|list|\*)\]/g, '')).not.toMatch(/[[\]]/)
})

it('SAN-02 SAN-07 SAN-09 SAN-12 SAN-18 tabulates what each score gives', () => {
  const rows = rowsOf(tableOf({ adam: {} }).context(), 'SAN-01')
  expect(rows).toHaveLength(30)
  expect(rows[4]).toBe('5 | 20 | 30 | 50 | 5 | 15 | 1 | 10 | 5')
  expect(rows[9]).toBe('10 | 40 | 60 | 100 | 10 | 30 | 2 | 20 | 10')
})

it('SAN-22 SAN-24 SAN-25 draws its tables from the campaign’s settings and lists', () => {
  const t = tableOf({ adam: {} }, { settings: { loadPenalty: 3, armourThreshold: true } })
  t.send('setContent', { kind: 'weapon', entry: { name: 'Fronde', use: 'ranged', bonus: 1 } })
  t.send('retireContent', { kind: 'armour', id: 'plate' })
  const gear = rowsOf(t.context(), 'SAN-25')
  expect(gear).toContain('Arbalète | Précision +8 | 4 | sans bouclier, 1 attaque par tour')
  expect(gear).toContain('Fronde | Précision +1 | 0 | ')
  expect(gear.join()).not.toContain('Plates')
  expect(rowsOf(t.context(), 'SAN-22')).toContain('Force | −3')
  expect(rowsOf(t.context(), 'SAN-24')[0]).toContain('tout ou rien')
})
