import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { templates } from '../sheet/templates.ts'
import { tableOf } from '../testing.ts'
import { goods } from './goods.ts'

describe('goods', () => {
  it('RED-32 armour changes hands with its magic and its wear, and protects once it is put on', () => {
    const t = tableOf({ a: { belongings: { mail: { type: 'mail', magic: 1, wear: 1 } } }, b: {} })
    t.send('give', { who: 'a', target: 'b', good: 'mail' })
    expect([t.derived('a').protection, t.derived('b').protection]).toEqual([0, 0])
    t.send('equip', { who: 'b', armour: Object.keys(t.sheet('b').belongings)[0] })
    expect(t.derived('b').protection).toBe(3 + 1)
  })

  it('RED-29 armour costs what the book says, and each piece wears by itself', () => {
    const t = tableOf({ a: { purse: 20 } })
    t.send('buy', { who: 'a', ware: 'armour:leather', count: 2 })
    expect([t.sheet('a').purse, Object.values(t.sheet('a').belongings).map(({ count }) => count)]).toEqual([4, [1, 1]])
  })

  it('fangs cannot be looted, nor an armoury carried', () => {
    const t = tableOf({ a: {}, wolf: templates.wolf })
    expect(t.refusal('loot', { party: ['wolf'] })).toBe('nothingToLoot')
    expect(t.refusal('buy', { who: 'a', ware: 'weapon:dagger', count: 301 })).toBe('cannotCarry')
  })

  it('loses and duplicates nothing in a hundred transfers', () => {
    const cast = ['fencer', 'guard', 'archer']
    const t = tableOf(Object.fromEntries(cast.map((id) => [id, templates[id]])))
    t.send('buy', { who: 'guard', name: 'Fromage', count: 5 })
    t.send('buy', { who: 'archer', ware: 'missile:javelin', count: 3 })
    const held = (who?: string) =>
      who ? goods.carried(t.sheet(who), t.context()) : Object.values(t.table.entities.get('stash')?.goods ?? {})
    const census = () =>
      [undefined, ...cast]
        .flatMap(held)
        .flatMap(({ thing, count }) => Array(count).fill(JSON.stringify(Object.entries(thing).sort())))
        .sort()
    const before = census()
    expect(before).toHaveLength(3 + 2 + 3 + 5 + 3)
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
