import { describe, expect, it } from 'vitest'
import { goods } from '../gear/goods.ts'
import { game } from '../index.ts'
import { birthRank } from '../sheet/aptitudes.ts'
import { templates } from '../sheet/templates.ts'
import { en, fr, swordsman, tableOf } from '../testing.ts'
import { aptitudes } from './aptitudes.ts'
import { creatures } from './creatures.ts'
import { everydayGoods } from './goods.ts'
import { spells } from './spells.ts'

const cast = Object.entries(templates).filter(([, { role }]) => role !== undefined)

describe('enough to improvise', () => {
  it.each(cast)('%s has a line to play, and wins an exchange on a high roll or stands by', async (id, sheet) => {
    const key = `${id in creatures.entries ? 'creature' : 'template'}.${id}.text`
    for (const language of ['fr', 'en']) expect((await game.entryTexts(language))[key].length).toBeGreaterThan(30)
    const t = tableOf({ them: sheet, us: swordsman('d6') })
    if (sheet.role === 'neutral') return expect(t.sheet('them').equipment.main).toBeNull()
    t.inFight().round([4, 1])
    expect(t.holder('them', 'us')).toBe('them')
  })

  it('has twenty foes and bystanders, and a dozen spells with their effects', () => {
    expect(cast.length).toBeGreaterThanOrEqual(20)
    expect(Object.keys(spells.entries)).toHaveLength(12)
    for (const id of Object.keys(spells.entries)) expect(fr({ key: `spell.${id}.effect` })).toMatch(/ .*\.$/)
  })

  it('LYO-02 gives nobody an everyday aptitude that they have not learnt', () => {
    const context = tableOf({}).context()
    expect(Object.keys(aptitudes.entries).filter((id) => birthRank(context, id) > 0)).toEqual([
      ...['strength', 'dexterity', 'resistance', 'movement', 'perception'],
      ...['combat', 'stealth', 'eloquence', 'trade'],
    ])
  })

  it('sells everyday goods at their price, under a name in each language, and stacks them', () => {
    const t = tableOf({ a: { purse: 10 } })
    for (const entry of Object.values(everydayGoods.entries))
      expect(everydayGoods.schema.parse(entry).price).toBeGreaterThan(0)
    t.send('buy', { who: 'a', ware: 'ware:rope', count: 2 })
    t.send('buy', { who: 'a', ware: 'ware:rope' })
    const [{ label, count, price }] = goods.carried(t.sheet('a'), t.context())
    expect([fr(label), en(label), count, price]).toEqual(['Corde de vingt pas', 'Coil of rope', 3, 3])
    expect(t.sheet('a').purse).toBe(1)
  })
})
