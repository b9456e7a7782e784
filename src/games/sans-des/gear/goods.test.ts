import { expect, it } from 'vitest'
import { tableOf } from '../testing.ts'
import { goods } from './goods.ts'

const held = (t, who) => goods.carried(t.sheet(who), t.context()).map(({ thing, count }) => [thing, count])

it('SAN-02 SAN-17 moves the load and the armour class with what is handed over', () => {
  const t = tableOf({ adam: { armour: ['plate'], purse: 9 }, eve: { strength: 7 } })
  t.send('give', { who: 'adam', target: 'eve', good: 'plate', coins: 4 })
  expect([t.derived('adam'), t.derived('eve')]).toMatchObject([
    { carrying: 0, armourClass: 5 },
    { carrying: 25, armourClass: 9 },
  ])
  expect([t.sheet('adam').purse, t.sheet('eve').purse]).toEqual([5, 4])
})

it('SAN-02 refuses what cannot be carried, and loses nothing', () => {
  const t = tableOf({ adam: { strength: 9, armour: ['plate'] }, eve: { armour: ['mail'] } })
  expect(t.refusal('give', { who: 'adam', target: 'eve', good: 'plate' })).toBe('tooHeavy')
  expect([held(t, 'adam'), held(t, 'eve')]).toEqual([[[{ armour: 'plate' }, 1]], [[{ armour: 'mail' }, 1]]])
})

it('SAN-02 does not tell a foe’s Strength to a player who hands them too much', () => {
  const t = tableOf({ adam: { strength: 9, armour: ['plate'] }, imp: { role: 'foe', strength: 1 } })
  t.by(t.seat('adam')).send('give', { who: 'adam', target: 'imp', good: 'plate' })
  expect(t.derived('imp')).toMatchObject({ carrying: 25, sprint: 0 })
})

it('stacks like things, and keeps a named or heavier one apart through the stash', () => {
  const heirloom = { name: 'Miséricorde', weapon: 'dagger', weight: 1 }
  const t = tableOf({ adam: { weapons: ['dagger'], belongings: { heirloom } }, eve: { weapons: ['dagger'] } })
  t.send('loot', { party: ['adam'] })
  for (const good of Object.keys(t.table.entities.get('stash').goods)) t.send('takeFromStash', { who: 'eve', good })
  expect(held(t, 'adam')).toEqual([])
  expect(held(t, 'eve')).toEqual([
    [{ weapon: 'dagger' }, 2],
    [heirloom, 1],
  ])
})

it('SAN-25 leaves a beast its fangs, and sells at the GM’s price', () => {
  const t = tableOf({ wolf: { weapons: ['fangs'] }, adam: { purse: 10 } })
  expect(t.refusal('loot', { party: ['wolf'] })).toBe('nothingToLoot')
  expect(t.refusal('buy', { who: 'adam', ware: 'weapon:fangs' })).toBe('unknownEntry')
  t.send('setContent', { kind: 'weapon', id: 'dagger', entry: { bonus: 3, price: 4 } })
  t.send('buy', { who: 'adam', ware: 'weapon:dagger', count: 2 })
  t.send('buy', { who: 'adam', name: 'Lettre' })
  expect(held(t, 'adam')).toEqual([
    [{ weapon: 'dagger' }, 2],
    [{ name: 'Lettre' }, 1],
  ])
  expect(t.sheet('adam').purse).toBe(2)
})

it('SAN-24 strikes bare-handed once the declared weapon is given away', () => {
  const t = tableOf({ adam: { weapons: ['oneHanded'], speed: 6 }, eve: {}, foe: {} })
  t.startFight('adam', 'foe')
  t.send('declare', { who: 'adam', weapon: 'oneHanded', target: 'foe' })
  t.send('give', { who: 'adam', target: 'eve', good: 'oneHanded' })
  t.send('playTurn')
  expect(t.sheet('foe')).toMatchObject({ wounds: 0, bruises: 2 })
})
