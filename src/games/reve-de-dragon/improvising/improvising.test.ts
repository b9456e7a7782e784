import { expect, test } from 'vitest'
import { armsOf } from '../fight/arms.ts'
import { possessionSkill } from '../fight/struggles/struggles.ts'
import { nameOf } from '../gear/belongings.ts'
import { everydayGoods } from '../gear/our-goods.ts'
import { game } from '../index.ts'
import { loadOf } from '../sheet/body.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, like, tableOf } from '../testing.ts'

const blank = ['traveller', 'creature']
const mounts = ['donkey', 'nag']
const cast = Object.keys(templates).filter((id) => !blank.includes(id))
const texts = await Promise.all(['fr', 'en'].map((language) => game.entryTexts(language)))

test.each(cast)('the template %s has a name and a line, and fights unless it is a bystander or a mount', (id) => {
  const sheet = tableOf({ a: { template: id } }).sheet('a')
  for (const t of [fr, en]) expect(t.has(`template.${id}`)).toBe(true)
  for (const lines of texts) expect(lines[`template.${id}.text`]).toMatch(/\.$/)
  const isArmed =
    sheet.kind === 'person' ? sheet.hands.main !== null : armsOf(sheet).length > 0 || possessionSkill(sheet)
  expect(Boolean(isArmed) || sheet.role === 'neutral' || mounts.includes(id)).toBe(true)
})

test.each(Object.keys(everydayGoods))('the good %s costs whole deniers, and keeps its name on a sheet', (id) => {
  const t = tableOf({ a: like({ purse: 1000 }) })
  t.send('buy', { who: 'a', ware: `item:${id}` })
  const { purse, items } = t.sheet('a')
  expect(Number.isInteger(purse) && purse < 1000).toBe(true)
  expect(Object.values(items).map((item) => fr(nameOf('item', item)))).toEqual([fr(`item.${id}`)])
})

test('two ropes cost 60 deniers and weigh 0.8, beside a sword of 2', () => {
  const t = tableOf({ a: like({ purse: 100 }) })
  t.send('buy', { who: 'a', ware: 'item:rope', count: 2 })
  expect([t.sheet('a').purse, loadOf(t.sheet('a'))]).toEqual([40, 2.8])
})
