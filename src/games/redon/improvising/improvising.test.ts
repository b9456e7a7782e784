import { expect, it } from 'vitest'
import { everydayGoods } from '../content/goods.ts'
import { spells } from '../content/magic.ts'
import { addedSkills } from '../content/people.ts'
import { goods } from '../gear/goods.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, tableOf } from '../testing.ts'
import { fr as lines } from './foes-fr.ts'

const cast = Object.keys(templates).filter((id) => templates[id].role !== 'player')

it('has about twenty foes and bystanders, each with a line to play it by', () => {
  expect(cast).toHaveLength(21)
  expect(Object.keys(lines)).toEqual(cast.map((id) => `template.${id}.text`))
})

it.each(cast.filter((id) => templates[id].role === 'foe'))('RED-24 lets the %s attack by itself', (template) => {
  const t = tableOf({ hero: { courage: 1, baseLife: 200 } }, { seed: template, settings: { initiative: 'courage' } })
  t.send('addCharacters', { characters: [{ id: 'foe', name: 'Foe', template }] })
  t.startFight('hero', 'foe')
  for (let round = 0; round < 20; round++) {
    t.nextRound()
    t.send('autoplay', {}, null)
    if (t.sheet('hero').life < 200) break
  }
  expect(t.sheet('hero').life).toBeLessThan(200)
})

it('sells each everyday good at its price, under its name in both languages', () => {
  for (const [id, { price }] of Object.entries(everydayGoods.entries)) {
    const t = tableOf({ a: { purse: 200 } })
    t.send('buy', { who: 'a', ware: `ware:${id}`, count: 2 })
    const [bought] = goods.carried(t.sheet('a'), t.context())
    expect(price).toBeGreaterThan(0)
    expect([t.sheet('a').purse, bought.count, bought.label]).toEqual([200 - 2 * price, 2, { key: `ware.${id}` }])
    expect([fr.has(`ware.${id}`), en.has(`ware.${id}`)]).toEqual([true, true])
  }
})

it.each(Object.keys(addedSkills))('RED-17 tests %s at degree III against its quality less 3', (skill) => {
  const t = tableOf({ a: { [addedSkills[skill].basis]: 15, skills: { [skill]: 3 } } })
  expect(JSON.stringify(t.send('check', { who: 'a', skill }, [12]))).toContain('"target":12')
})

it('RED-87 has a dozen spells, of which the priests’ are paid in Karma', () => {
  expect(Object.keys(spells.entries)).toHaveLength(12)
  const t = tableOf({ a: { karma: 10, spells: ['layingOnHands'] }, b: { life: 10 } })
  t.send('cast', { who: 'a', target: 'b', spell: 'layingOnHands' }, [10, 3, 4])
  expect([t.sheet('a').karma, t.sheet('b').life]).toEqual([4, 19])
})
