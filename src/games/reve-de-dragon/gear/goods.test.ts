import { expect, test } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { refusalOf } from '../../testing.ts'
import { loadOf } from '../sheet/body.ts'
import { damageBonusOf, duel, like, tableOf } from '../testing.ts'
import { listedWeapon } from './arm-lists.ts'
import { weaponSchema } from './belongings.ts'
import { weaponModels } from './equipment.ts'
import { goods } from './goods.ts'

test('RDD-32 the flat list gives back each published weapon', () => {
  for (const kind of Object.keys(weaponModels))
    expect(listedWeapon({ content: {} }, kind)).toEqual(weaponSchema.parse(kind))
})

test('RDD-32 a weapon of the GM’s is bought, keeps its figures, and is fought with', () => {
  const t = tableOf({ a: like({ weapons: {}, purse: 1000 }), b: like() })
  t.send('setContent', {
    kind: 'weapon',
    id: 'sabre',
    entry: { name: 'Sabre', skill: 'sword1', damage: 6, price: 2.5 },
  })
  t.send('buy', { who: 'a', ware: 'weapon:sabre' })
  t.send('setContent', { kind: 'weapon', id: 'sabre', entry: { name: 'Sabre', damage: 1 } })
  t.send('startFight', { sides: { left: ['a'], right: ['b'] } })
  t.send('declare', { who: 'b', intention: 'none' })
  t.send('beginRound')
  expect(damageBonusOf(t.send('attack', { who: 'a' }, [80, 1, 1, 1], ['none']))).toBe(6 + 1)
  expect([t.sheet('a').purse, Object.values(t.sheet('a').weapons)[0].group]).toEqual([750, 'sword'])
})

test('RDD-12 RDD-33 RDD-37 loot keeps its wear and weighs, and a second suit waits in the pack', () => {
  const worn = { kind: 'mail', wear: 7, degraded: 1 }
  const t = tableOf({
    a: like({ armour: 'softLeather' }),
    b: like({ armour: worn, weapons: { w: { kind: 'dagger', resistance: 3 } }, purse: 130 }),
  })
  t.send('loot', { party: ['b'], target: 'a' })
  expect(t.sheet('b')).toMatchObject({ armour: null, purse: 0, hands: { main: null } })
  expect([loadOf(t.sheet('a')), Object.values(t.sheet('a').weapons)[1].resistance]).toEqual([2 + 0.5 + 6, 3])
  t.send('changeArmour', { who: 'a', armour: Object.keys(t.sheet('a').spareArmour)[0] })
  expect([t.sheet('a').armour, Object.values(t.sheet('a').spareArmour)]).toMatchObject([
    worn,
    [{ kind: 'softLeather' }],
  ])
  t.send('changeArmour', { who: 'a' })
  expect(t.refusal('changeArmour', { who: 'a' })).toBe('noSuchArmour')
  expect(duel({ armour: 'mail' }).refusal('changeArmour', { who: 'a' })).toBe('noArmourChangeInFight')
})

test('RDD-54 RDD-55 a herb of the GM’s is bought, applied and bottled', () => {
  const t = tableOf({ a: like({ purse: 100, wounds: { cut: { grade: 'light' } } }) })
  t.send('setContent', { kind: 'herb', id: 'moss', entry: { name: 'Moss', level: 7, price: 0.05 } })
  t.send('buy', { who: 'a', ware: 'herb:moss', count: 6 })
  t.send('applyHerb', { who: 'a', target: 'a', herb: 'moss' })
  t.send('brewPotion', { who: 'a', herb: 'moss', id: 'vial' })
  // Four sprigs are left of the five that it takes.
  expect(t.sheet('a')).toMatchObject({
    purse: 70,
    wounds: { cut: { herbBonus: 7 } },
    potions: { vial: { herbName: 'Moss', bonus: 6 } },
  })
})

test('RDD-57 a remedy takes a dose from a pack', () => {
  const t = tableOf({ a: like(), b: like() })
  const give = () => t.send('giveRemedy', { who: 'b', target: 'a', remedy: 'topazoine' })
  t.send('afflict', { party: ['a'], ailment: 'viperVenom' })
  t.send('buy', { who: 'b', ware: 'remedy:topazoine' })
  give()
  expect([t.sheet('a').ailments.viperVenom.dose, refusalOf(give)]).toEqual([10, 'noSuchRemedy'])
})

test('RDD-32 a shot takes an arrow', () => {
  const t = duel({ weapons: { bow: 'bow' }, skills: { bow: 3 }, items: { quiver: { kind: 'arrow', quantity: 2 } } })
  t.send('attack', { who: 'a' }, [70])
  expect(t.sheet('a').items.quiver.quantity).toBe(1)
})

test('a creature carries luggage, but no sword', () => {
  const t = tableOf({ a: like(), mule: { kind: 'creature' } })
  t.send('buy', { who: 'mule', name: 'Cheese', count: 2 })
  expect(Object.values(t.sheet('mule').items)).toMatchObject([{ name: 'Cheese', quantity: 2 }])
  expect(t.refusal('give', { who: 'a', target: 'mule', good: 'weapons:sword' })).toBe('cannotCarry')
})

test('nothing is lost or duplicated by eighty transfers', () => {
  const kit = {
    armour: { kind: 'mail', wear: 4 },
    potions: { vial: { herb: 'murus', bonus: 8, stored: 2 } },
    items: { food: { kind: 'food', quantity: 4.5 }, herb: { kind: 'murus', quantity: 3 } },
  }
  const t = tableOf({ a: like(kit), b: like({ ...kit, armour: 'padded' }) })
  const holders = [undefined, 'a', 'b']
  const held = (who?: string) =>
    who ? goods.carried(t.sheet(who), t.context()) : Object.values(t.table.entities.get('stash')?.goods ?? {})
  const census = () =>
    holders
      .flatMap(held)
      .flatMap(({ thing, count }) => Array(2 * count).fill(JSON.stringify(goods.thing.parse(thing))))
      .sort()
  const before = census()
  expect(before).toHaveLength(2 * 2 * (3 + 4.5 + 3))
  const die = seededDice(7)
  for (let step = 0; step < 80; step++) {
    const first = die(3) - 1
    const [from, to] = [holders[first], holders[(first + die(2)) % 3]]
    const choice = held(from)
    if (choice.length === 0) continue
    const { key: good, count } = choice[die(choice.length) - 1]
    const parcel = { good, count: Math.min(count, die(4)) }
    if (from) t.send('give', { who: from, target: to, ...parcel })
    else t.send('takeFromStash', { who: to, ...parcel })
    expect(census()).toEqual(before)
  }
})
