import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { templates } from '../sheet/templates.ts'
import { tableWith } from '../testing.ts'
import { goods } from './goods.ts'

describe('goods', () => {
  it('RED-32 armour changes hands with its magic and its wear, and protects once it is put on', () => {
    const at = tableWith({ a: { belongings: { mail: { type: 'mail', magic: 1, wear: 1 } } }, b: {} })
    at.send('give', { who: 'a', target: 'b', good: 'mail' })
    expect([at.derived('a').protection, at.derived('b').protection]).toEqual([0, 0])
    at.send('equip', { who: 'b', armour: Object.keys(at.sheet('b').belongings)[0] })
    expect(at.derived('b').protection).toBe(3 + 1)
  })

  it('RED-29 armour costs what the book says, and each piece wears by itself', () => {
    const at = tableWith({ a: { purse: 20 } })
    at.send('buy', { who: 'a', ware: 'armour:leather', count: 2 })
    expect([at.sheet('a').purse, Object.values(at.sheet('a').belongings).map(({ count }) => count)]).toEqual([
      4,
      [1, 1],
    ])
  })

  it('fangs cannot be looted, nor an armoury carried', () => {
    const at = tableWith({ a: {}, wolf: templates.wolf })
    expect(at.refusal('loot', { party: ['wolf'] })).toBe('nothingToLoot')
    expect(at.refusal('buy', { who: 'a', ware: 'weapon:dagger', count: 301 })).toBe('cannotCarry')
  })

  it('loses and duplicates nothing in a hundred transfers', () => {
    const cast = ['fencer', 'guard', 'archer']
    const at = tableWith(Object.fromEntries(cast.map((id) => [id, templates[id]])))
    at.send('buy', { who: 'guard', name: 'Fromage', count: 5 })
    at.send('buy', { who: 'archer', ware: 'missile:javelin', count: 3 })
    const held = (who?: string) =>
      who ? goods.carried(at.sheet(who), at.context()) : Object.values(at.table.entities.get('stash')?.goods ?? {})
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
      if (from) at.send('give', { who: from, target: to, good, count: die(count) })
      else at.send('takeFromStash', { who: to, good, count: die(count) })
      expect(census()).toEqual(before)
    }
  })
})
