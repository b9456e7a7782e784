import { describe, expect, test } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { game } from '../index.ts'
import { duel, fr, tableOf } from '../testing.ts'
import { goods } from './goods.ts'

const keyOf = (t, who: string, label: string) =>
  goods.carried(t.sheet(who), t.context()).find((good) => fr(good.label) === label).key

describe('goods', () => {
  test('IND-31 IND-34 a weapon changes hands with its shots, its name and its spent powers', () => {
    const weapon = {
      kind: 'pistolame',
      name: 'Bibiche',
      legendary: true,
      capacity: 3,
      loaded: 1,
      used: { 0: 2 },
      usedOn: 0,
    }
    const t = tableOf({ ann: { weapons: { gun: weapon } }, bob: {} })
    t.send('give', { who: 'ann', good: 'weapon:gun' })
    expect(t.sheet('ann')).toMatchObject({ weapons: {}, wielded: null })
    t.send('takeFromStash', { who: 'bob', good: Object.keys(t.table.entities.get('stash').goods)[0] })
    expect(t.sheet('bob').weapons).toEqual({ [t.sheet('bob').wielded]: weapon })
  })

  test('IND-19 a weapon received in a fight has yet to be drawn', () => {
    const t = duel({}, { weapons: { axe: 'axe' } })
    t.send('give', { who: 'bob', target: 'ann', good: 'weapon:axe' })
    expect([Object.keys(t.sheet('ann').weapons).length, t.sheet('ann').wielded]).toEqual([1, null])
  })

  test('IND-38 looted armour costs nothing until it is worn, and what it replaces is kept', () => {
    const t = tableOf({ ann: { armour: { torso: 'mail' } }, bob: { template: 'ironclad' } })
    const penalty = (who: string) => game.sheet.derived(t.sheet(who), t.context()).armourPenalty
    t.send('loot', { party: ['bob'], target: 'ann' })
    expect([penalty('ann'), penalty('bob'), t.sheet('ann').purse]).toEqual([0.5, 0, 25])
    t.send('wear', { who: 'ann', item: keyOf(t, 'ann', 'Plaque (Torse)').split(':')[1] })
    expect(t.sheet('ann').armour).toEqual({ torso: 'plate' })
    expect(keyOf(t, 'ann', 'Maille (Torse)')).toMatch(/^belonging:/)
    t.send('takeOff', { who: 'ann', slot: 'torso' })
    expect([penalty('ann'), Object.keys(t.sheet('ann').belongings).length]).toEqual([0, 7])
    expect(t.refusal('takeOff', { who: 'ann', slot: 'torso' })).toBe('noSuchPiece')
    expect(duel({ armour: { head: 'mail' } }).refusal('takeOff', { who: 'ann', slot: 'head' })).toBe(
      'noDressingInFight',
    )
  })

  test('IND-45 a potion bought at the GM’s price joins its stack, and heals', () => {
    const t = tableOf({ ann: { template: 'duellist', state: 'wounded' } })
    t.send('setContent', { kind: 'potion', id: 'healing', entry: { price: 5 } })
    t.send('buy', { who: 'ann', ware: 'potion:healing', count: 2 })
    t.send('potion', { who: 'ann' })
    expect(t.sheet('ann')).toMatchObject({ purse: 2, state: 'bruised', belongings: { healing: { count: 3 } } })
  })

  test('fangs, half a potion and an armoury cannot be handed over', () => {
    const t = tableOf({ ann: { template: 'duellist' }, wolf: { template: 'wolf' } })
    expect(t.refusal('loot', { party: ['wolf'] })).toBe('nothingToLoot')
    expect(t.refusal('give', { who: 'ann', good: 'belonging:healing', count: 0.5 })).toBe('wholeGoods')
    expect(t.refusal('buy', { who: 'ann', ware: 'weapon:dagger', count: 99 })).toBe('cannotCarry')
    const offered = goods.wares(t.context()).map(({ label }) => fr(label))
    expect(offered).toHaveLength(27 + 3 * 6 + 1 + 28)
    expect(offered).not.toContain('Tabasse')
  })

  test('nothing is lost or duplicated by a hundred transfers', () => {
    const cast = ['duellist', 'bruiser', 'musketeer']
    const t = tableOf(Object.fromEntries(cast.map((template) => [template, { template }])))
    t.send('buy', { who: 'bruiser', name: 'Fromage', count: 5 })
    const stash = () => t.table.entities.get('stash') ?? { goods: {} }
    const held = (who?: string) => (who ? goods.carried(t.sheet(who), t.context()) : Object.values(stash().goods))
    const census = () =>
      [undefined, ...cast]
        .flatMap(held)
        .flatMap(({ thing, count }) => Array(count).fill(JSON.stringify(thing)))
        .sort()
    const before = census()
    expect(before).toHaveLength(4 + 7 + 3 + 5)
    const die = seededDice(7)
    for (let step = 0; step < 100; step++) {
      const holders = [undefined, ...cast]
      const [from] = holders.splice(die(4) - 1, 1)
      const [to, choice] = [holders[die(3) - 1], held(from)]
      if (choice.length === 0) continue
      const { key: good, count } = choice[die(choice.length) - 1]
      if (from) t.send('give', { who: from, target: to, good, count: die(count) })
      else t.send('takeFromStash', { who: to, good, count: die(count) })
      expect(census()).toEqual(before)
    }
  })
})
