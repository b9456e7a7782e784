import { describe, expect, it } from 'vitest'
import { goods } from '../gear/goods.ts'
import { game } from '../index.ts'
import { aboutSpell } from '../sheet/descriptions.ts'
import { templates } from '../sheet/templates.ts'
import { duel, en, fr, rollsIn, tableOf } from '../testing.ts'
import { creatures } from './creatures.ts'
import { everydayGoods } from './goods.ts'
import { spells } from './magic.ts'

const cast = Object.entries(templates).filter(([, { role }]) => role !== 'player')

describe('enough to improvise', () => {
  it.each(cast)('%s has a line to play, and wounds on a 100 or stands by', async (id, sheet) => {
    const key = `${id in creatures.entries ? 'creature' : 'template'}.${id}.text`
    for (const language of ['fr', 'en']) expect((await game.entryTexts(language))[key].length).toBeGreaterThan(30)
    if (sheet.role === 'neutral') return expect(tableOf({ ann: sheet }).sheet('ann').weapons).toEqual({})
    const t = duel({ ...sheet, role: 'player' })
    t.send('attack', { who: 'ann', target: 'bob' }, [100, 60])
    expect(t.sheet('bob').state).not.toBe('fit')
  })

  it('has twenty foes and bystanders, and a dozen spells that say what they do', () => {
    expect(cast.length).toBeGreaterThanOrEqual(20)
    expect(Object.keys(spells.entries)).toHaveLength(12)
    for (const [id, spell] of Object.entries(spells.entries))
      expect(fr(aboutSpell(spell, id).at(-1))).toMatch(/ .*[.…]$/)
    expect(aboutSpell({ ...spells.entries.soap, text: 'Mine' }, 'soap').at(-1)).toEqual({ text: 'Mine' })
  })

  it.each([
    ['stealth', 65],
    ['patter', 70],
    ['search', 70],
  ])('IND-13 tests %s with its usual characteristic', (skill, total) => {
    const t = tableOf({ ann: { characteristics: { deftness: 1, wits: 2 }, skills: { [skill]: 2 } } })
    expect(rollsIn(t.send('test', { who: 'ann', skill }, [50]))).toEqual([[total, 'decent']])
  })

  it('sells everyday goods at their price, under a name in each language, and stacks them', () => {
    const t = tableOf({ ann: { purse: 10 } })
    for (const entry of Object.values(everydayGoods.entries))
      expect(everydayGoods.schema.parse(entry).price).toBeGreaterThan(0)
    t.send('buy', { who: 'ann', ware: 'ware:beard', count: 2 })
    t.send('buy', { who: 'ann', ware: 'ware:beard' })
    const [{ label, count, price }] = goods.carried(t.sheet('ann'), t.context())
    expect([fr(label), en(label), count, price]).toEqual(['Fausse barbe', 'False beard', 3, 3])
    expect(t.sheet('ann').purse).toBe(1)
  })
})
