import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { like, tableOf, ysolde } from '../testing.ts'
import { derive } from './characteristics.ts'
import { skillIds, skills } from './skills.ts'

const derived = (changes) => derive({ ...ysolde.characteristics, ...changes })
const upTo = (highest) => Array.from({ length: highest }, (_, index) => index + 1)

test('RDD-08 Ysolde’s derived values', () => {
  expect(derived({})).toEqual({
    ...{ melee: 13, missile: 11, throw: 12, evasion: 11, life: 13, endurance: 25 },
    ...{ constitutionThreshold: 4, encumbrance: 13, sustenance: 3, damageBonus: 1 },
  })
})

test('RDD-08 endurance may come from Will, encumbrance keeps its half, and SC is 0.5 at the lowest', () => {
  expect(derived({ will: 15 }).endurance).toBe(28)
  expect(derived({ strength: 13 }).encumbrance).toBe(12.5)
  expect([1, 2, 3, 5, 6].map((constitution) => derived({ constitution }).constitutionThreshold)).toEqual([
    0.5, 0.5, 1, 1, 2,
  ])
})

test('RDD-08 sustenance and +dom, row by row', () => {
  expect(upTo(23).map((size) => derived({ size }).sustenance)).toEqual([
    0.1, 0.3, 0.5, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8,
  ])
  expect(upTo(32).map((size) => derived({ size, strength: size + 1 }).damageBonus)).toEqual([
    -5, -4, -3, -3, -2, -1, -1, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11,
  ])
})

test('RDD-08 changing a characteristic moves the maxima, and what was lost stays lost', () => {
  const t = tableOf({ a: like({ life: 11 }) })
  t.edit('a', { 'characteristics.constitution': 15 })
  expect(t.sheet('a')).toMatchObject({ life: 12, endurance: 27, full: { life: 14, endurance: 27 } })
})

test.each([
  ['general', -4, 11],
  ['melee', -6, 13],
  ['missile', -8, 3],
  ['throw', -8, 3],
  ['particular', -8, 16],
  ['specialised', -11, 10],
  ['knowledge', -11, 7],
  ['draconic', -11, 4],
])('RDD-09 everyone has the %s skills at %i', (family, base, count) => {
  const sheet = tableOf({ a: {} }).sheet('a')
  const levels = skillIds.filter((id) => skills[id].family === family).map((id) => sheet.skills[id])
  expect(levels).toEqual(Array(count).fill(base))
})

test('RDD-09 there are 67 skills, and none goes below its base', () => {
  expect(skillIds).toHaveLength(67)
  expect(refusalOf(() => tableOf({ a: { skills: { singing: -5 } } }))).toBe('invalid')
})
