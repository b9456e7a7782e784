import { describe, expect, it } from 'vitest'
import { maelis, swordsman, tableOf } from '../testing.ts'
import { goods } from './goods.ts'

const held = (t, ...party) =>
  party
    .flatMap((who) => goods.carried(t.sheet(who), t.context()))
    .flatMap(({ thing, count }) => Array(count).fill(Object.values(thing).join('')))
    .sort()

describe('belongings', () => {
  it('loses and duplicates nothing through loot, and fills only the free places', () => {
    const t = tableOf({ a: maelis({ belongings: { rope: { name: 'rope', count: 2 } } }), b: swordsman('d6') })
    t.send('loot', { party: ['a'], target: 'b' })
    expect(held(t, 'a')).toEqual([])
    expect(held(t, 'b')).toEqual(['arrow', 'leather', 'rope', 'rope', 'shield', 'sword', 'sword'])
    expect(t.sheet('b')).toMatchObject({
      purse: 15,
      equipment: { main: 'sword', off: 'shield', armour: 'leather', missiles: ['arrow'] },
    })
  })

  it('LYO-18 swaps a bought weapon for the one in hand, at the GM’s price', () => {
    const t = tableOf({ a: swordsman('d10', { purse: 9 }) })
    t.send('setContent', { kind: 'weapon', id: 'flail', entry: { speciality: 'flail', price: 4 } })
    t.send('buy', { who: 'a', ware: 'weapon:flail' })
    const [belonging] = Object.keys(t.sheet('a').belongings)
    expect(t.refusal('equip', { who: 'a', slot: 'armour', belonging })).toBe('cannotEquip')
    t.send('equip', { who: 'a', slot: 'main', belonging })
    expect(t.sheet('a')).toMatchObject({ purse: 5, equipment: { main: 'flail' } })
    expect(held(t, 'a')).toEqual(['flail', 'sword'])
  })

  it('LYO-28 keeps fangs on the wolf, and a lost weapon from its owner until they are down', () => {
    const t = tableOf({
      a: swordsman('d6', { disarmed: { main: true } }),
      wolf: { equipment: { main: 'fangs' } },
    })
    expect(held(t, 'a', 'wolf')).toEqual([])
    expect(t.refusal('equip', { who: 'a', slot: 'main' })).toBe('weaponLost')
    expect(t.refusal('equip', { who: 'wolf', slot: 'main' })).toBe('cannotEquip')
    t.edit('a', { status: 'dead' })
    expect(held(t, 'a')).toEqual(['sword'])
  })
})
