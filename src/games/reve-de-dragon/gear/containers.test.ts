import { describe, expect, test } from 'vitest'
import { loadStatBlockReader } from '../../../table/stat-blocks/reader.ts'
import { game } from '../index.ts'
import { loadOf } from '../sheet/body.ts'
import { templates } from '../sheet/templates.ts'
import { facing, like, tableOf } from '../testing.ts'
import { DAY } from '../time/calendar.ts'
import { weightOf } from './containers.ts'
import { stockOf } from './supplies.ts'

const thing = (name, encumbrance, more = {}) => ({ name, encumbrance, ...more })

/** It weighs 1 + 9.5, and the pouch 0.1 + 0.5. */
const items = {
  bag: thing('Bag', 1, { capacity: 10 }),
  stones: thing('Stone', 0.5, { quantity: 19, inside: 'bag' }),
  pouch: thing('Pouch', 0.1, { capacity: 1 }),
  lead: thing('Lead', 0.25, { quantity: 2, inside: 'pouch' }),
}
const nested = { ...items, stones: { ...items.stones, quantity: 18 }, pouch: { ...items.pouch, inside: 'bag' } }
const packed = (given: object = items, more = {}) => tableOf({ a: like({ items: given }), b: like(), ...more })
const who = 'a'

/** Each thing, with how many there are and what holds it. */
function layout({ items }) {
  return Object.values(items)
    .map(({ name, quantity, inside }) => `${quantity} ${name}${inside ? ` in ${items[inside].name}` : ''}`)
    .sort()
}
const whole = ['1 Bag', '1 Pouch in Bag', '18 Stone in Bag', '2 Lead in Pouch']

describe('RDD-78', () => {
  test('a bag of capacity 10 that holds 9.5 refuses a pouch of 0.1 that holds 0.5, and takes exactly 0.5', () => {
    const t = packed()
    expect(t.refusal('stow', { who, item: 'pouch', into: 'bag' })).toBe('noRoom')
    t.send('stow', { who, item: 'lead', into: 'bag' })
    expect(layout(t.sheet(who))).toEqual(['1 Bag', '1 Pouch', '19 Stone in Bag', '2 Lead in Bag'])
    // With the sword's 2.
    expect(loadOf(t.sheet(who))).toBe(13.1)
  })

  test('an inner container takes nothing that the outer one has no room for, but things move between them', () => {
    const t = packed({ ...nested, nail: thing('Nail', 0.5) })
    expect(t.refusal('stow', { who, item: 'nail', into: 'pouch' })).toBe('noRoom')
    t.send('stow', { who, item: 'stones', into: 'pouch', count: 1 })
    expect(layout(t.sheet(who))).toEqual(expect.arrayContaining(['1 Stone in Pouch', '17 Stone in Bag']))
    t.send('stow', { who, item: 'stones', count: 2 })
    t.send('stow', { who, item: 'stones' })
    expect(layout(t.sheet(who))).toContain('17 Stone')
  })

  test('a container never holds itself, whichever of its inner ones is tried', () => {
    const box = thing('Box', 0, { capacity: 50, inside: 'bag' })
    const t = packed({ ...nested, box, tin: { ...box, inside: 'box' } })
    for (const into of ['bag', 'pouch', 'box', 'tin'])
      expect(t.refusal('stow', { who, item: 'bag', into })).toBe('insideItself')
  })

  test('a sprig weighs 0.00005, and counts against the capacity', () => {
    const t = packed({ tin: thing('Tin', 0, { capacity: 0.001 }), herb: { kind: 'murus', quantity: 21 } })
    expect(weightOf({}, t.sheet(who).items.herb)).toBe(0.00105)
    expect(t.refusal('stow', { who, item: 'herb', into: 'tin' })).toBe('noRoom')
    expect(t.refusal('stow', { who, item: 'herb', into: 'tin', count: 20 })).toBe('accepted')
  })

  test.each([
    ['stow', { item: 'ghost', into: 'bag' }, 'noSuchItem'],
    ['stow', { item: 'lead', into: 'stones' }, 'notAContainer'],
    ['stow', { item: 'lead', into: 'pouch' }, 'alreadyThere'],
    ['stow', { item: 'lead', count: 3 }, 'tooFewOf'],
    ['dropPack', { item: 'lead' }, 'notAContainer'],
    ['dropPack', { item: 'pouch' }, 'takeOutFirst'],
    ['pickUpPack', { item: 'bag' }, 'alreadyThere'],
  ])('%s %j is refused: %s', (type, args, code) => {
    expect(packed(nested).refusal(type, { who, ...args })).toBe(code)
  })

  test('one of a stack of containers is singled out to be filled', () => {
    const t = packed({ vial: thing('Vial', 0.1, { capacity: 0.1, quantity: 3 }), ink: thing('Ink', 0.1) })
    t.send('stow', { who, item: 'ink', into: 'vial' })
    expect(layout(t.sheet(who))).toEqual(['1 Ink in Vial', '1 Vial', '2 Vial'])
  })

  test('a pack that is set down weighs nothing and gives nothing, until it is picked up', () => {
    const t = packed({ ...items, arrows: { kind: 'arrow', quantity: 10, encumbrance: 0.1, inside: 'bag' } })
    const state = () => [t.send('check', { who, score: 'strength' }, [40]).targets[0], stockOf([t.sheet(who)], 'arrow')]
    // 14.1 for a threshold of 13: Strength 14 at −2.
    expect(state()).toEqual([56, 10])
    t.by(t.seat(who)).send('dropPack', { who, item: 'bag' })
    expect(state()).toEqual([70, 0])
    expect(t.refusal('dropPack', { who, item: 'bag' })).toBe('alreadyThere')
    expect(t.refusal('stow', { who, item: 'arrows' })).toBe('packIsDown')
    expect(t.refusal('stow', { who, item: 'lead', into: 'bag' })).toBe('packIsDown')
    t.send('pickUpPack', { who, item: 'bag' })
    expect(state()).toEqual([56, 10])
  })

  test('in a fight, dropping is free and picking up is the other action', () => {
    const t = facing({ items })
    t.send('dropPack', { who, item: 'bag' })
    expect(t.refusal('pickUpPack', { who, item: 'bag' })).not.toBe('accepted')
    t.send('declare', { who, intention: 'other' })
    t.send('declare', { who: 'b', intention: 'none' })
    t.send('beginRound')
    t.send('pickUpPack', { who, item: 'bag' })
    expect([t.sheet(who).items.bag.dropped, t.fight().round]).toEqual([undefined, 2])
  })

  test('a container is given, stashed and looted with all that it holds, once', () => {
    const t = packed(nested)
    t.send('give', { who, target: 'b', good: 'items:bag' })
    expect([layout(t.sheet(who)), layout(t.sheet('b'))]).toEqual([[], whole])
    t.send('loot', { party: ['b'] })
    const stashed = Object.values(t.table.entities.get('stash').goods).filter(({ thing }) => thing.item)
    expect([layout(t.sheet('b')), stashed.length]).toEqual([[], 1])
    t.send('takeFromStash', { who, good: stashed[0].key })
    expect(layout(t.sheet(who))).toEqual(whole)
  })

  test('a thing is given out of its container, and arrives in none', () => {
    const t = packed(nested)
    t.send('give', { who, target: 'b', good: 'items:lead', count: 1 })
    expect([layout(t.sheet(who))[1], layout(t.sheet('b'))]).toEqual(['1 Lead in Pouch', ['1 Lead']])
  })

  test('what an edit leaves in no container, or in a loop, comes out', () => {
    const t = packed(nested)
    t.edit(who, { 'items.bag': undefined })
    expect(layout(t.sheet(who))).toEqual(['1 Pouch', '18 Stone', '2 Lead in Pouch'])
    expect(layout(packed({ ...nested, bag: { ...nested.bag, inside: 'pouch' } }).sheet(who))).toEqual(whole)
  })

  test.each(['fr', 'en'])('a stat block in %s reads back with its containers and vehicles', async (language) => {
    const t = packed(nested, { c: templates.donkey })
    for (const ware of ['container:knapsack', 'vehicle:handcart', 'gem:dewStone'])
      t.send('buy', { who, ware, price: 0 })
    t.send('dropPack', { who, item: 'bag' })
    const reader = await loadStatBlockReader(game, t.context())
    const figures = ({ items }) =>
      Object.values(items).map(({ inside, ...item }) => ({ ...item, in: items[inside]?.name }))
    const { character, warnings } = reader.read(reader.print(t.sheet(who), language), language)
    expect([figures(character), warnings]).toEqual([figures(t.sheet(who)), []])
    expect(reader.read(reader.print(t.sheet('c'), language), language).character.loadLimit).toBe(15)
  })

  test('RDD-65 provisions in a container are eaten', () => {
    const food = { kind: 'food', quantity: 5, inside: 'bag' }
    const t = tableOf({ a: like({ items: { bag: items.bag, food } }) }, { settings: { provisions: true }, seed: 1 })
    t.send('advance', { seconds: DAY }, null)
    expect(t.sheet(who).items.food.quantity).toBe(2)
  })
})

describe('RDD-77', () => {
  const horse = (load, more = {}) => ({
    ...{ kind: 'creature', role: 'ally', characteristics: { strength: 20 }, loadLimit: 22 },
    ...{ items: { load: thing('Load', load) }, ...more },
  })

  test.each([
    [22, {}, 100],
    [22.1, {}, 90],
    [23.5, {}, 80],
    [23.5, { loadLimit: undefined }, 100],
  ])('a horse that carries %d, %j, checks Strength 20 at %d', (load, more, chance) => {
    expect(tableOf({ a: horse(load, more) }).send('check', { who, score: 'strength' }, [70]).targets).toEqual([chance])
  })

  test('a link changes no load, and lets a rider unload their mount alone', () => {
    const t = packed(nested, { horse: horse(1) })
    const player = t.by(t.seat(who))
    const unloading = { who, target: 'horse', item: 'load' }
    expect(player.refusal('unloadMount', unloading)).toBe('notTheirMount')
    t.send('setRetinue', { who, target: 'horse', as: 'mount' })
    t.send('setRetinue', { who, target: 'b', as: 'follower' })
    expect([t.sheet(who).retinue, loadOf(t.sheet('horse'))]).toEqual([{ horse: 'mount', b: 'follower' }, 1])
    expect(player.refusal('unloadMount', { ...unloading, target: 'b' })).toBe('notTheirMount')
    player.send('give', { who, target: 'horse', good: 'items:bag' })
    player.send('unloadMount', unloading)
    expect([layout(t.sheet(who)), layout(t.sheet('horse'))]).toEqual([['1 Load'], whole])
    t.send('setRetinue', { who, target: 'horse' })
    expect(t.sheet(who).retinue).toEqual({ b: 'follower' })
  })

  test('no link names someone hidden, and a foe’s load stays secret', () => {
    const t = packed({}, { ghost: horse(1, { hidden: true }), wild: horse(1, { role: 'foe' }) })
    expect(t.refusal('setRetinue', { who, target: 'ghost', as: 'mount' })).toBe('hiddenRetinue')
    expect(t.refusal('setRetinue', { who, target: who, as: 'mount' })).toBe('sameCharacter')
    t.send('setRetinue', { who, target: 'wild', as: 'mount' })
    for (const item of ['load', 'none'])
      expect(t.refusal('unloadMount', { who, target: 'wild', item })).toBe('notTheirMount')
  })

  test('a vehicle and its load weigh on nobody, and too much only brings a warning', () => {
    const t = packed({ anvil: thing('Anvil', 10, { quantity: 3 }), bag: items.bag })
    t.send('buy', { who, ware: 'vehicle:handcart', price: 0 })
    const cart = Object.keys(t.sheet(who).items).at(-1)
    expect(t.send('stow', { who, item: 'anvil', into: cart, count: 2 }).reported).toEqual(['stowed'])
    expect(t.send('stow', { who, item: 'anvil', into: cart }).first('vehicleOverloaded')).toMatchObject({
      load: 30,
      capacity: 20,
    })
    expect(loadOf(t.sheet(who))).toBe(3)
    expect(t.refusal('stow', { who, item: cart, into: 'bag' })).toBe('vehicleNotCarried')
  })
})

describe('RDD-78 weapons, armour and potions', () => {
  const laden = () =>
    tableOf(
      {
        a: like({
          items: { bag: thing('Bag', 1, { capacity: 4 }) },
          weapons: { sword: { kind: 'dragonSword', resistance: 7 } },
          spareArmour: { mail: 'mail', jerkin: 'thickLeather' },
          potions: { vial: { herb: 'ortigal', bonus: 4, stored: 3 } },
          retinue: { mule: 'mount' },
        }),
        b: like({ weapons: {} }),
        mule: { kind: 'creature', role: 'ally', loadLimit: 18 },
      },
      { seed: 1 },
    )
  const pieceIn = ({ items }) => Object.keys(items).find((id) => items[id].piece)

  test('a packed sword leaves the hand, weighs until the bag is set down, and comes out as worn as it went in', () => {
    const t = laden()
    t.send('stow', { who, from: 'weapons', item: 'sword', into: 'bag' })
    // The bag 1, the sword 2, the suits 6 and 2.
    expect([t.sheet(who).weapons, t.sheet(who).hands.main, loadOf(t.sheet(who))]).toEqual([{}, null, 11])
    t.send('dropPack', { who, item: 'bag' })
    expect([loadOf(t.sheet(who)), t.refusal('stow', { who, item: pieceIn(t.sheet(who)) })]).toEqual([8, 'packIsDown'])
    t.send('pickUpPack', { who, item: 'bag' })
    t.send('stow', { who, item: pieceIn(t.sheet(who)) })
    expect(Object.values(t.sheet(who).weapons)).toMatchObject([{ kind: 'dragonSword', resistance: 7 }])
    expect(Object.keys(t.sheet(who).items)).toEqual(['bag'])
  })

  test('a suit needs room, and a refusal leaves it where it was', () => {
    const t = laden()
    expect(t.refusal('stow', { who, from: 'spareArmour', item: 'mail', into: 'bag' })).toBe('noRoom')
    expect(t.refusal('stow', { who, from: 'weapons', item: 'mail', into: 'bag' })).toBe('noSuchItem')
    t.send('stow', { who, from: 'spareArmour', item: 'jerkin', into: 'bag' })
    expect(Object.keys(t.sheet(who).spareArmour)).toEqual(['mail'])
  })

  test('a potion fades in a bag on a mule, and is a potion again for whoever is given it', () => {
    const t = laden()
    t.send('stow', { who, from: 'potions', item: 'vial', into: 'bag' })
    t.send('give', { who, target: 'mule', good: 'items:bag' })
    t.send('advance', { seconds: DAY }, null)
    t.send('give', { who: 'mule', target: 'b', good: `items:${pieceIn(t.sheet('mule'))}` })
    expect(Object.values(t.sheet('b').potions)).toMatchObject([{ herb: 'ortigal', stored: 2 }])
  })

  test('a mule carries a suit of mail, which is unloaded as one', () => {
    const t = laden()
    t.send('give', { who, target: 'mule', good: 'spareArmour:mail' })
    expect(loadOf(t.sheet('mule'))).toBe(6)
    t.send('unloadMount', { who, target: 'mule', item: pieceIn(t.sheet('mule')) })
    expect(Object.values(t.sheet(who).spareArmour).map(({ kind }) => kind)).toEqual(['thickLeather', 'mail'])
  })

  test('removing the bag from the sheet leaves the sword at hand', () => {
    const t = laden()
    t.send('stow', { who, from: 'weapons', item: 'sword', into: 'bag' })
    t.send('editCharacter', { who, edits: [{ path: ['items', 'bag'] }] })
    expect([t.sheet(who).items, Object.values(t.sheet(who).weapons).length]).toEqual([{}, 1])
  })
})
