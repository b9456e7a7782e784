import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { overlay } from '../../../engine/data.ts'
import { importFoundry } from '../foundry/index.ts'
import { spellSchema } from '../magic/state.ts'
import { archetypeLevels, archetypeSlots, levelCost } from '../sheet/progress/costs.ts'
import { like, tableOf, ysolde } from '../testing.ts'
import { creation } from './creation.ts'
import { characteristicPoints, draftSchema, skillPoints, spellPrice } from './draft.ts'

const dear = { entry: spellSchema.parse({ name: 'Dear', path: 'oniros', difficulty: -15 }) }
const added = (family) => ({ entry: { name: family, family, score: 'dexterity' } })
const context = { content: { spell: { dear }, skill: { pottery: added('particular'), omens: added('draconic') } } }
const drafted = (changes) => overlay({ characteristics: ysolde.characteristics }, changes)
const faultsOf = (changes) =>
  creation.review(draftSchema.parse(drafted(changes)), context).faults.map(({ label }) => label.key.slice(6))

test.each([
  ['RDD-07', {}, []],
  ['RDD-07', { beauty: 3 }, []],
  ['RDD-07', { beauty: 11 }, ['pointsOver']],
  ['RDD-07', { beauty: 12, characteristics: { luck: 10 } }, []],
  ['RDD-07', { characteristics: { luck: 11 } }, ['pointsLeft']],
  ['RDD-07', { characteristics: { luck: 16, hearing: 6 } }, ['range']],
  ['RDD-07', { characteristics: { size: 10, luck: 14 } }, []],
  ['RDD-07', { characteristics: { size: 9, luck: 15 } }, ['strength']],
  ['RDD-10', { skills: { bow: 4 } }, ['level']],
  ['RDD-10', { skills: { oniros: 0 } }, ['notHighDreamer']],
  ['RDD-10', { skills: { survivalForest: 0, survivalOutdoors: -1 } }, ['survival']],
  ['RDD-10', { skills: { survivalForest: 3, survivalOutdoors: 0 } }, []],
  ['RDD-10', { skills: { survivalCity: 3 } }, []],
  ['RDD-10', { highDreamer: true, skills: { oniros: 3 }, spells: ['dear'] }, ['overspent']],
  ['RDD-10', { ownSkills: { pottery: { level: 4 } } }, ['level']],
  ['RDD-10', { ownSkills: { omens: { level: 0 } } }, ['notHighDreamer']],
  ['RDD-10', { ownSkills: { laser: { level: 0 } } }, ['notOffered']],
  ['RDD-11', { archetype: { bow: 10 }, ownSkills: { pottery: { archetype: 10 } } }, ['archetype']],
  ['RDD-11', { armour: 'mail' }, []],
  ['RDD-11', { armour: 'mail', herbs: { suppure: 1 } }, ['overspent']],
  ['RDD-11', { weapons: { laser: 1 } }, ['notOffered']],
  ['RDD-11', { archetype: { bow: 10, dodge: 10 } }, ['archetype']],
])('%s %j has the faults %j', (_rule, changes, faults) => {
  expect(faultsOf(changes)).toEqual(faults)
})

test('RDD-10 a skill of the GM’s is bought from its family’s base', () => {
  const draft = draftSchema.parse(drafted({ ownSkills: { pottery: { level: 3, archetype: 7 } } }))
  // From −8: four levels at 10, four at 15 and three at 20.
  expect(creation.review(draft, context).budgets[1].spent).toBe(160)
  expect(creation.build(draft, context).ownSkills).toEqual({ pottery: { level: 3, archetype: 7 } })
})

test.each([
  [{ singing: 3 }, 120],
  [{ surgery: 3 }, 175],
  [{ thanatos: 3 }, 350],
  [{ dodge: 3 }, 140],
  [{ dodge: 3, dagger: 1, unarmed: 0 }, 160],
  [{ spear: -4, sword1: -5 }, 20],
])('RDD-10 %j costs %d', (skills, cost) => {
  expect(skillPoints({ skills })).toBe(cost)
})

test('RDD-10 the price of levels and of spells', () => {
  expect([-10, -8, -7, -4, -3, 0, 1, 4, 5, 6, 7, 8, 9, 10, 11].map(levelCost)).toEqual([
    5, 5, 10, 10, 15, 15, 20, 20, 30, 30, 40, 40, 60, 60, 100,
  ])
  const price = (difficulty) => spellPrice({ skills: { oniros: 3 } }, { path: 'oniros', difficulty })
  expect([-6, -8, null].map(price)).toEqual([60, 120, 90])
})

test('RDD-11 the archetype’s levels', () => {
  expect(archetypeLevels.map(archetypeSlots)).toEqual([1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
})

test('RDD-10 RDD-11 a draft becomes a sheet, with its trunks, its purchases and its change', () => {
  const t = tableOf({ other: like() })
  t.send('setContent', {
    kind: 'weapon',
    id: 'fork',
    entry: { name: 'Fork', price: 1, skill: 'spear', damage: 1 },
  })
  const draft = drafted({
    skills: { dodge: 3 },
    weapons: { dagger: 2, fork: 1 },
    armour: 'softLeather',
    herbs: { ortigal: 8 },
  })
  t.send('createCharacter', { id: 'a', name: 'A', draft })
  expect(t.sheet('a')).toMatchObject({
    skills: { dodge: 3, dagger: 0, unarmed: 0, sword1: -6 },
    weapons: { dagger: { kind: 'dagger' }, 'dagger-2': {}, fork: { name: 'Fork', kind: null } },
    armour: { protection: 2 },
    items: { ortigal: { kind: 'ortigal', quantity: 8 } },
    purse: 3620,
  })
  expect(t.refusal('createCharacter', { name: 'B', draft: {} })).toBe('creationFault')
})

test('RDD-10 a random traveller is legal, and spends nearly all their points', () => {
  const die = seededDice('travellers')
  for (let run = 0; run < 20; run++) {
    const { faults, budgets } = creation.review(creation.random(die, context, 'fr').draft, context)
    expect([faults, budgets[1].spent > 2900]).toEqual([[], true])
  }
})

const samples = join(process.env.PARAVENT_SAMPLES ?? 'samples', 'reve-de-dragon')

test.skipIf(!existsSync(samples))('RDD-07 RDD-10 two real travellers total 160 points, and the fighter 3,000', () => {
  const [fighter, dreamer] = ['fighter', 'high-dreamer'].map(
    (name) => importFoundry(JSON.parse(readFileSync(join(samples, `foundry-${name}.json`), 'utf8'))).character,
  )
  expect([characteristicPoints(fighter), characteristicPoints(dreamer), skillPoints(fighter)]).toEqual([160, 160, 3000])
})

test('RDD-11 RDD-78 a new traveller buys a knapsack, for 80 deniers', () => {
  const sheet = creation.build(draftSchema.parse(drafted({ containers: { knapsack: 1 } })), context)
  expect(sheet).toMatchObject({ purse: 4920, items: { knapsack: { capacity: 8, quantity: 1 } } })
})
