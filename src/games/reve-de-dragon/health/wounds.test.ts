import { expect, test } from 'vitest'
import { templates } from '../sheet/templates.ts'
import { damageBonusOf, like, tableOf } from '../testing.ts'

const grades = (t) => t.wounds('a').map(({ grade }) => grade)
const wounded = (...list) => ({ wounds: Object.fromEntries(list.map((grade, index) => [`w${index}`, { grade }])) })

/** A damage roll with this total, whose 2d10 show 2. */
function injured(total, dice, { table = 'lethal', sheet = {} } = {}) {
  const t = tableOf({ a: like(sheet) })
  t.send('injure', { party: ['a'], bonus: total - 2, table }, [1, 1, ...dice])
  return t
}

test('RDD-40 RDD-41 Ysolde in armour 2 is hit at +4 with 8 and 7', () => {
  const t = tableOf({ a: like({ armour: 'softLeather' }) })
  const { reported } = t.send('injure', { party: ['a'], bonus: 4 }, [8, 7, 10, 3, 4, 19])
  expect(reported).toEqual(['injury', 'badlyWounded', 'lifeLost', 'enduranceLost', 'tired', 'stunned'])
  expect(t.sheet('a')).toMatchObject({ life: 11, endurance: 18, fatigue: 7 })
  expect(grades(t)).toEqual(['serious'])
  expect(t.send('check', { who: 'a', score: 'intellect', passive: true }, [50]).targets).toEqual([40])
})

// The dice after the damage roll: location if there is a wound, endurance lost, endurance roll.
test.each([
  ['lethal', 0, [], [], 13, 25],
  ['lethal', 1, [4, 2], [], 13, 21],
  ['lethal', 10, [1], [], 13, 24],
  ['lethal', 11, [1, 6, 2], ['light'], 13, 19],
  ['lethal', 15, [1, 1], ['light'], 13, 24],
  ['lethal', 16, [1, 6, 6, 2], ['serious'], 11, 13],
  ['lethal', 19, [1, 1, 1, 2], ['serious'], 11, 23],
  ['lethal', 20, [1], ['critical'], 9, 0],
  ['lethal', 23, [1], ['critical'], 6, 0],
  ['nonLethal', 0, [], [], 13, 25],
  ['nonLethal', 10, [4, 2], [], 13, 21],
  ['nonLethal', 11, [6, 2], [], 13, 19],
  ['nonLethal', 15, [1], [], 13, 24],
  ['nonLethal', 16, [1, 6, 6, 2], ['light'], 13, 13],
  ['nonLethal', 19, [1, 1, 1, 2], ['light'], 13, 23],
  // Fainting costs the point of life.
  ['nonLethal', 20, [1], ['light'], 12, 0],
  ['nonLethal', 30, [1], ['light'], 12, 0],
])('RDD-41 %s total %i', (table, total, dice, wounds, life, endurance) => {
  const t = injured(total, dice, { table })
  expect(grades(t)).toEqual(wounds)
  expect(t.sheet('a')).toMatchObject({ life, endurance, fatigue: 25 - endurance })
})

test('RDD-41 the location of a wound, for people and for creatures', () => {
  const where = (sheet) => (face) => {
    const t = tableOf({ a: sheet })
    t.send('wound', { who: 'a', grade: 'light' }, [face, 1])
    return t.wounds('a')[0].location
  }
  expect([3, 4, 7, 8, 9, 10, 12, 13, 14, 15, 18, 19, 20].map(where(like())).join(' ')).toBe(
    'shin thigh thigh belly belly chest chest forearm forearm shoulder shoulder head face',
  )
  expect([7, 8, 18, 19].map(where(templates.wolf))).toEqual(['legs', 'body', 'body', 'head'])
})

test('RDD-42 a sixth light wound is serious, with a light one’s losses', () => {
  const t = injured(11, [1, 1], { sheet: wounded('light', 'light', 'light', 'light', 'light') })
  expect(grades(t).at(-1)).toBe('serious')
  expect(t.sheet('a')).toMatchObject({ life: 13, endurance: 24 })
})

test('RDD-42 a third serious wound is critical: endurance 0 and life −4', () => {
  const t = injured(16, [1], { sheet: wounded('serious', 'serious') })
  expect(grades(t).at(-1)).toBe('critical')
  expect(t.sheet('a')).toMatchObject({ life: 9, endurance: 0 })
})

test('RDD-42 a second critical wound kills, even one that comes of a third serious', () => {
  expect(injured(20, [], { sheet: wounded('critical') }).sheet('a').dead).toBe(true)
  expect(injured(16, [], { sheet: wounded('serious', 'serious', 'critical') }).sheet('a').dead).toBe(true)
})

test.each([
  ['full', -6],
  ['fall', -2],
  ['none', 0],
])('RDD-33 armour 5 and hide 1 with protection %s give %i', (protection, bonus) => {
  const t = tableOf({ a: like({ armour: 'mail', naturalProtection: 1 }) })
  expect(damageBonusOf(t.send('injure', { party: ['a'], bonus: -2, protection }, [1, 1]))).toBe(bonus - 2)
})
