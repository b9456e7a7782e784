import { expect, test } from 'vitest'
import { armourModels, weaponModels } from '../gear/equipment.ts'
import { templates } from '../sheet/templates.ts'
import { damageBonusOf, duel, facing } from '../testing.ts'

const a = { who: 'a' }

// Skill, damage and Strength by grip; resistance, encumbrance, price, reach, parry group; Q if quick.
const melee = `
polearm polearm 4 12 8 4 10 17 polearm
shortSpear spear 2 8 5 2 3 16 spear Q
javelin spear 1 7 5 1 1 16 spear Q
staff mace2 1 9 8 2 0.5 15 mace
doubleDragonSword sword2 5 13 13 4 50 14 sword
esparlongue sword1 2 10 9 1.5 20 13 sword Q
dragonSword sword1 3 11 12 2 20 12 sword Q
halfDragonSword sword1 2 10 10 1.5 15 12 sword Q
bastardSword sword1/sword2 4/5 13/12 14 3 30 11 sword
cyanSword sword1 3 11 12 2 25 10 sword Q
sordeSword sword1/sword2 3/4 12/11 15 2 20 9 sword
greatAxe axe2 4 13 8 3 15 8 axe
battleAxe axe1/axe2 3/4 12/11 8 2 15 7 axe
gnomeSword sword1 2 8 12 1 12 6 shortSword Q
heavyMace mace1/mace2 3/4 12/11 10 3 4 5 mace
lightMace mace1 2 9 8 1 2 5 mace Q
club mace1 1 7 8 1 0 4 mace Q
lightFlail flail 3 12 10 2 12 3 flail
heavyFlail flail 4 13 10 3 15 3 flail
hatchet axe1 2 8 6 1 4 2 axe Q
dagger dagger 1 7 8 0.5 3 2 dagger Q
lightShield shield 0 8 13 1 4 1 shield
mediumShield shield 0 11 15 2 6 1 shield
heavyShield shield 0 13 20 3 8 1 shield`

// Skill, damage, penetration, the three ranges, encumbrance, price.
const ranged = `
javelin javelin 1 0 6 12 20 1 1
dagger throwingDagger 1 0 3 8 15 0.5 3
crossbow crossbow 3 2 15 30 70 3 30
bow bow 2 2 10 20 50 1 10
sling sling 1 0 8 15 25 0.08 0.6
throwingDagger throwingDagger 1 0 3 8 15 0.5 3
throwingSpear javelin 1 0 6 12 20 1 1
whip whip 1 -1 2 2 3 0.5 1`

test('RDD-32 the tables of weapons', () => {
  const rows = { melee: [''], ranged: [''] }
  for (const [kind, model] of Object.entries(weaponModels)) {
    const { resistance, encumbrance, price, reach, group, quick } = model
    const grips = [model.oneHand, model.twoHands].filter(Boolean)
    const held = ['skill', 'damage', 'strength'].map((field) => grips.map((grip) => grip[field]).join('/'))
    const row = [kind, ...held, resistance, encumbrance, price, reach, group, ...(quick ? ['Q'] : [])]
    if (grips.length > 0) rows.melee.push(row.join(' '))
    if (model.ranged) rows.ranged.push([kind, ...Object.values(model.ranged), encumbrance, price].join(' '))
  }
  expect([rows.melee.join('\n'), rows.ranged.join('\n')]).toEqual([melee, ranged])
})

test('RDD-33 the table of armour', () => {
  const row = (field) => Object.values(armourModels).map((model) => model[field])
  expect(['protection', 'penalty', 'encumbrance', 'price'].map(row)).toEqual([
    [1, 2, 3, 4, 5, 6],
    [0, 0, -1, -2, -4, -6],
    [0, 0, 2, 4, 6, 8],
    [4, 6, 10, 20, 50, 100],
  ])
})

test('RDD-32 each point of Strength lacking gives −1 to attack and parry', () => {
  const weak = { characteristics: { strength: 9 } }
  expect(duel(weak, weak).send('attack', a, [60, 60], ['parry:sword']).targets).toEqual([60, 60])
})

test('RDD-32 two hands take the other skill and the higher damage, and exclude the shield for that round', () => {
  const t = facing({ weapons: { w: 'bastardSword', shield: 'lightShield' }, skills: { sword2: 0 } })
  t.send('declare', { ...a, intention: 'fight', weapon: 'w', grip: 'twoHands' })
  t.send('beginRound', {}, [1, 1])
  expect(t.offers('attack', { who: 'b' }, [60])).toEqual(['parry:w', 'dodge', 'none'])
  t.send('pass', { who: 'b' })
  const events = t.send('attack', a, [60, 1, 1, 1], ['none'])
  expect([events.targets, damageBonusOf(events)]).toEqual([[65], 6])
  t.send('declare', { ...a, intention: 'fight', weapon: 'w', grip: 'oneHand' })
  t.send('beginRound', {}, [1, 6])
  expect(t.offers('attack', { who: 'b' }, [60])).toContain('parry:shield')
})

test('RDD-32 bare hands are non-lethal', () => {
  const t = duel({ weapons: {}, skills: { unarmed: 3 } })
  expect(t.send('attack', a, [60, 7, 7, 1], ['none']).reported).toContain('bruised')
})

function parry(parrying, attacking, settings = {}) {
  const skills = Object.fromEntries('unarmed dagger axe1 flail spear mace1 polearm'.split(' ').map((id) => [id, 3]))
  const armed = (kind) => ({ weapons: kind === 'hands' ? {} : { w: kind }, skills })
  const t = duel(attacking === 'bite' ? templates.wolf : armed(attacking), armed(parrying), { settings })
  t.live('attack', a, [60])
  const option = t.pending().prompts[0].options.find(({ kind }) => kind === 'parry')
  return option ? ['normal', 'awkward'][option.detail.handicaps.length] : 'impossible'
}

test.each([
  ['lightShield', 'lightFlail', 'normal'],
  ['lightShield', 'bite', 'normal'],
  ['dragonSword', 'bastardSword', 'normal'],
  ['dragonSword', 'gnomeSword', 'normal'],
  ['shortSpear', 'javelin', 'normal'],
  ['dagger', 'gnomeSword', 'normal'],
  ['gnomeSword', 'dagger', 'normal'],
  ['hands', 'hands', 'normal'],
  ['dagger', 'dragonSword', 'awkward'],
  ['dragonSword', 'dagger', 'awkward'],
  ['dragonSword', 'club', 'awkward'],
  ['dragonSword', 'bite', 'awkward'],
  ['hatchet', 'hatchet', 'awkward'],
  ['polearm', 'polearm', 'awkward'],
  ['dragonSword', 'lightFlail', 'impossible'],
  ['lightFlail', 'dagger', 'impossible'],
  ['hands', 'dagger', 'impossible'],
])('RDD-36 %s against %s is %s', (parrying, attacking, expected) => {
  expect(parry(parrying, attacking)).toBe(expected)
})

test('RDD-36 an awkward parry needs a significant; without parryGroups none is awkward', () => {
  const t = duel({ weapons: { w: 'club' }, skills: { mace1: 3 } })
  expect(t.send('attack', a, [60, 43, 1, 1, 1], ['parry:sword'])).toMatchObject({ targets: [84, 42] })
  const off = { parryGroups: false }
  expect([parry('hatchet', 'lightFlail', off), parry('lightFlail', 'dagger', off)]).toEqual(['normal', 'impossible'])
})
