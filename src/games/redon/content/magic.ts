import type * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { flag, int, name } from '../../../engine/rules/schemas.ts'
import { qualities } from '../sheet/qualities.ts'
import { choice, fields, filled, formula, shift } from './fields.ts'

const lingering = {
  condition: choice('condition', ['none', 'stunned', 'knockedOut', 'prone', 'paralysed', 'invisible', 'drugged']),
  /** In rounds; 0 lasts until the GM ends it. */
  duration: int(0, 1_000_000),
}

const spellSchema = fields({
  name,
  cost: int(0, 1000, 1),
  pool: choice('pool', ['astralEnergy', 'karma']),
  /** The caster picks a number of points, which multiplies the cost and adds to the dice. */
  byPoints: flag,
  castingRounds: int(1, 1000),
  check: choice('basis', ['none', ...qualities]),
  checkModifier: shift,
  resisted: choice('resisted', ['never', 'negates', 'halves']),
  effect: choice('spellEffect', ['none', 'damage', 'healing']),
  ...formula,
  ...lingering,
})
export type Spell = z.output<typeof spellSchema>

/** None of the game's spells survives. Balsamon is named by the text; the others are ours. */
export const spells = contentList({
  kind: 'spell',
  learnt: { path: ['spells'] },
  rule: 'RED-87',
  standIn: true,
  ...filled(spellSchema, {
    balsamon: { byPoints: true, effect: 'healing', dice: 0 },
    flameDart: { cost: 5, check: 'intelligence', resisted: 'halves', effect: 'damage', dice: 2 },
    daze: { cost: 3, check: 'charisma', resisted: 'negates', condition: 'stunned', duration: 3 },
    veil: { cost: 8, castingRounds: 3, condition: 'invisible', duration: 30 },
    sting: { cost: 2, check: 'intelligence', effect: 'damage', sides: 4, bonus: 1 },
    trip: { cost: 3, check: 'dexterity', resisted: 'negates', condition: 'prone' },
    slumber: {
      cost: 9,
      castingRounds: 3,
      check: 'charisma',
      resisted: 'negates',
      condition: 'knockedOut',
      duration: 30,
    },
    saltStatue: {
      cost: 8,
      castingRounds: 2,
      check: 'intelligence',
      resisted: 'negates',
      condition: 'paralysed',
      duration: 3,
    },
    thunderbolt: {
      cost: 12,
      castingRounds: 2,
      check: 'intelligence',
      checkModifier: -2,
      resisted: 'halves',
      effect: 'damage',
      dice: 5,
    },
    numbness: { cost: 4, castingRounds: 5, condition: 'drugged', duration: 1800 },
    layingOnHands: { cost: 6, pool: 'karma', castingRounds: 3, check: 'wisdom', effect: 'healing', dice: 2, bonus: 2 },
    anathema: {
      cost: 8,
      pool: 'karma',
      check: 'wisdom',
      resisted: 'halves',
      effect: 'damage',
      dice: 2,
      condition: 'stunned',
      duration: 2,
    },
  }),
})

const afflictionSchema = fields({
  name,
  nature: choice('nature', ['poison', 'fever', 'gaze']),
  saveModifier: shift,
  ...formula,
  /** In minutes, from one save to the next, until one succeeds; 0 strikes once. */
  interval: int(0, 100_000),
  ...lingering,
})

export const afflictions = contentList({
  kind: 'affliction',
  rule: 'RED-15',
  standIn: true,
  ...filled(afflictionSchema, {
    venom: { interval: 10 },
    marshFever: { nature: 'fever', sides: 4, interval: 24 * 60 },
    freezingGaze: { nature: 'gaze', dice: 0, condition: 'paralysed', duration: 5 },
  }),
})
