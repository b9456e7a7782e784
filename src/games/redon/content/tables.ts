import type * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { type ContentEntry, type ContentList, contentList } from '../../../engine/rules/content.ts'
import { flag, int, name } from '../../../engine/rules/schemas.ts'
import type { Context } from '../types.ts'
import { choice, fields, fieldsFor, filled, shift } from './fields.ts'

/** A row of a fixed table, which is always there. */
export function rowOf<T extends ContentEntry>(list: ContentList<T>, context: Context, id = 'standard'): T {
  return list.get(context, id) as T
}

/** The index of the row that a roll falls in. The GM's own come last, and win; a gap gives −1. */
export function rowAt(rows: readonly [id: string, row: { from: number; to: number }][], total: number): number {
  return rows.findLastIndex(([, { from, to }]) => total >= from && total <= to)
}

export const start = contentList({
  kind: 'start',
  rule: 'RED-11',
  standIn: true,
  fixed: true,
  ...filled(
    fields({
      name,
      qualityDie: int(2, 20, 6),
      qualityBonus: int(0, 20, 7),
      baseLife: int(1, 1000, 30),
      attack: int(1, 30, 10),
      parry: int(1, 30, 8),
      save: int(1, 30, 8),
      skillCount: int(0, 20, 3),
      goldFactor: int(0, 1000, 5),
      experienceStep: int(1, 100_000, 50),
      combatCap: int(1, 50, 18),
    }),
    { standard: {} },
  ),
})

/** The loose figures that we put where the text has none. */
export const figures = contentList({
  kind: 'figures',
  rule: 'RED-24',
  standIn: true,
  fixed: true,
  ...filled(
    fields({
      name,
      untrained: int(-30, 0, -10),
      surpriseDie: int(2, 100, 6),
      initiativeDie: int(2, 100, 10),
      proneDefence: int(-30, 0, -4),
      unseenFoe: int(-30, 0, -4),
      knockOutDice: int(1, 20, 3),
      stunRounds: int(1, 100, 3),
      lodgeChance: int(0, 100, 25),
      sprintRounds: int(1, 100, 5),
      fallDie: int(2, 100, 6),
      restDie: int(1, 100, 6),
      recoveryMinutes: int(1, 1440, 10),
      drugHours: int(1, 100, 8),
    }),
    { standard: {} },
  ),
})

const cadenceSchema = fields({
  name,
  threeHalvesAt: int(1, 99),
  twoAt: int(1, 99),
  fiveHalvesAt: int(1, 99),
  second: shift,
  third: shift,
})
export type CadenceTable = z.output<typeof cadenceSchema>

export const cadences = contentList({
  kind: 'cadence',
  rule: 'RED-35',
  fixed: true,
  ...filled(cadenceSchema, {
    table1: { threeHalvesAt: 7, twoAt: 12, fiveHalvesAt: 17, second: -2, third: -4 },
    table2: { threeHalvesAt: 8, twoAt: 13, fiveHalvesAt: 18, second: -3, third: -6 },
    table3: { threeHalvesAt: 9, twoAt: 14, fiveHalvesAt: 19, second: -4, third: -8 },
  }),
})

const span = { from: int(1, 20), to: int(1, 20) }

export const masterStrokes = contentList({
  kind: 'masterStroke',
  inForce: true,
  rule: 'RED-31',
  standIn: true,
  ...filled(fields({ name, ...span, extraDice: int(0, 10), multiplier: int(1, 10), criticalWound: flag }), {
    clean: { from: 1, to: 10 },
    deep: { from: 11, to: 15, extraDice: 1 },
    doubled: { from: 16, to: 19, multiplier: 2 },
    crippling: { from: 20, to: 20, multiplier: 2, criticalWound: true },
  }),
})

export const fumbles = contentList({
  kind: 'fumble',
  inForce: true,
  rule: 'RED-33',
  standIn: true,
  ...filled(
    fields({ name, ...span, effect: choice('grade', ['stumbles', 'falls', 'drops', 'hitsSelf', 'recovers']) }),
    {
      drop: { from: 2, to: 2, effect: 'drops' },
      lowFall: { from: 3, to: 5, effect: 'falls' },
      stumble: { from: 6, to: 8, effect: 'stumbles' },
      highFall: { from: 9, to: 11, effect: 'falls' },
      selfHit: { from: 12, to: 12, effect: 'hitsSelf' },
    },
  ),
})

/** RED-79 to RED-81, and RED-93 for the days. */
export const cures = contentList({
  kind: 'cure',
  rule: 'RED-80',
  standIn: true,
  fixed: true,
  ...filled(fields({ name, checks: int(0, 20), balsamon: int(1, 500), days: int(1, 1000) }), {
    strain: { checks: 2, balsamon: 10, days: 7 },
    sprain: { checks: 3, balsamon: 20, days: 14 },
    fracture: { checks: 4, balsamon: 40, days: 42 },
  }),
})

/** Past a storm, nothing can be heard or made out. */
export const gusts = contentList({
  kind: 'gust',
  rule: 'RED-90',
  standIn: true,
  fixed: true,
  ...filled(fields({ name, resist: shift, perception: shift, blinding: flag }), {
    strong: { resist: 0, perception: -2 },
    severe: { resist: -2, perception: -4 },
    storm: { resist: -4, perception: -8 },
    hurricane: { resist: -6, blinding: true },
    tornado: { resist: -10, blinding: true },
  }),
})

export const dangers = [
  'acid',
  'crushingBlow',
  'blow',
  'magicCold',
  'disintegration',
  'shock',
  'fall',
  'fireball',
  'magicFire',
  'fire',
  'lightning',
] as const
export type Danger = (typeof dangers)[number]

const saves = (...row: number[]): Record<Danger, number> => recordOf(dangers, (_danger, index) => row[index] ?? 0)

export const materials = contentList({
  kind: 'material',
  rule: 'RED-86',
  standIn: true,
  ...filled(fields({ name, ...fieldsFor(dangers, 'danger', int(-20, 40, 10)) }), {
    bone: saves(10, 5, 11, 19, 1, 20, 15, 4, 12, 18, 13),
    ceramic: saves(17, 3, 9, 17, 2, 20, 10, 16, 18, 19, 19),
    cloth: saves(9, 15, 18, 20, 1, 20, 19, 1, 5, 8, 3),
    crystal: saves(15, 2, 7, 14, 1, 16, 8, 11, 15, 18, 6),
    glass: saves(16, 1, 6, 15, 1, 20, 7, 10, 14, 17, 4),
    leather: saves(11, 17, 19, 18, 1, 20, 20, 8, 15, 17, 8),
    liquid: saves(6, 21, 21, 9, 1, 6, 21, 6, 7, 8, 3),
    hardMetal: saves(14, 15, 19, 20, 4, 20, 19, 15, 19, 20, 10),
    softMetal: saves(8, 7, 12, 20, 2, 20, 17, 3, 8, 16, 5),
    paper: saves(5, 10, 15, 19, 1, 20, 21, -4, 0, 3, 1),
    stone: saves(18, 4, 14, 20, 3, 19, 17, 14, 18, 19, 7),
    thickWood: saves(13, 11, 18, 20, 2, 20, 20, 10, 14, 16, 9),
    thinWood: saves(12, 8, 15, 20, 1, 20, 19, 6, 10, 12, 11),
  }),
})
