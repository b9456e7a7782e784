import { expect, it } from 'vitest'
import { everydayGoods } from '../content/goods.ts'
import { spells } from '../content/spells.ts'
import { goods } from '../gear/goods.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, tableOf } from '../testing.ts'
import { fr as lines } from './foes-fr.ts'

const cast = Object.keys(templates).filter((id) => templates[id].role !== 'player')

it('has about twenty foes and bystanders, each with a line to play it by', () => {
  expect(cast).toHaveLength(21)
  expect(Object.keys(lines)).toEqual(cast.map((id) => `template.${id}.text`))
})

it.each(cast.filter((id) => templates[id].role === 'foe'))('SAN-24 lets the %s hurt a peasant', (template) => {
  const t = tableOf({ adam: {} })
  t.send('addCharacters', { characters: [{ id: 'foe', name: 'Foe', template }] })
  t.startFight('adam', 'foe')
  t.send('playTurn')
  expect(t.hitPoints('adam')).toBeLessThan(20)
})

it('SAN-02 sells each everyday good at its price, and counts its weight', () => {
  for (const [id, { price, weight }] of Object.entries(everydayGoods.entries)) {
    const t = tableOf({ adam: { purse: 300 } })
    t.send('buy', { who: 'adam', ware: `ware:${id}`, count: 2 })
    const [bought] = goods.carried(t.sheet('adam'), t.context())
    expect(price).toBeGreaterThan(0)
    expect([t.sheet('adam').purse, t.derived('adam').carrying]).toEqual([300 - 2 * price, 2 * weight])
    expect([bought.label, fr.has(`ware.${id}`), en.has(`ware.${id}`)]).toEqual([{ key: `ware.${id}` }, true, true])
  }
})

it('SAN-26 has a dozen spells, and one whose power is the same for every caster', () => {
  expect(Object.keys(spells.entries)).toHaveLength(12)
  const t = tableOf({ adam: { spells: ['frost'] }, eve: {} })
  t.send('cast', { who: 'adam', target: 'eve', spell: 'frost' })
  expect([t.sheet('adam').mana, t.sheet('eve').wounds]).toEqual([15 - 4, 14 - 5])
})
