import * as z from 'zod'
import { keysOf } from '../../../../engine/data.ts'
import { contentList } from '../../../../engine/rules/content.ts'
import { int } from '../../../../engine/rules/schemas.ts'
import { entrySchema } from '../../sheet/schemas.ts'
import type { Terrain } from './map.ts'

const natures = [
  'messenger',
  'ferryman',
  'flower',
  'eater',
  'changer',
  'breaker',
  'reflection',
  'whirl',
  'dragonDream',
  'madFerryman',
] as const

const schema = entrySchema({
  behaviour: z.enum(natures).meta({ words: 'encounter' }),
  /** The dice of its strength. A Rêve de Dragon rolls the draconic die instead. */
  dice: int(1, 10, 2),
  sides: int(2, 20, 6),
  bonus: z.int().min(0).max(20).optional(),
  repression: int(0, 20, 1),
  /** For a whirl: the dream points that each failure costs, and the cells that it drifts. */
  drift: int(0, 6),
  /** For a whirl: the dream points of each failure, if not as many as it drifts, and its life points. */
  dreamLost: z.int().min(0).max(20).optional(),
  lifeLost: z.int().min(0).max(20).optional().meta({ label: 'field.whirlLife' }),
})
export type Encounter = z.output<typeof schema>

function row(behaviour: Encounter['behaviour'], dice: number, sides: number, repression: number, drift = 0): Encounter {
  return { behaviour, dice, sides, repression, drift }
}

/** RDD-60, in the order of the d100 table. */
const entries = {
  messenger: row('messenger', 2, 4, 0),
  ferryman: row('ferryman', 2, 4, 0),
  flower: row('flower', 1, 6, 0),
  eater: row('eater', 1, 6, 1),
  changer: row('changer', 2, 6, 1),
  breaker: row('breaker', 2, 6, 1),
  reflection: row('reflection', 2, 6, 1),
  whiteWhirl: row('whirl', 2, 6, 1, 1),
  blackWhirl: row('whirl', 2, 8, 1, 2),
  dragonDream: row('dragonDream', 1, 8, 2),
}

/** RDD-74, in the order of the d7. */
const badEntries = {
  badEater: row('eater', 1, 6, 2),
  greatEater: row('eater', 2, 6, 2),
  badReflection: { ...row('reflection', 2, 6, 2), bonus: 4 },
  badWhiteWhirl: { ...row('whirl', 2, 6, 2, 1), bonus: 4 },
  badBlackWhirl: { ...row('whirl', 2, 8, 2, 2), bonus: 4 },
  madFerryman: row('madFerryman', 2, 8, 2),
  redWhirl: { ...row('whirl', 2, 8, 3, 4), dreamLost: 2, lifeLost: 1 },
}

/** The GM's own are never rolled: the GM sends them. */
export const encounterList = contentList<Encounter>({
  kind: 'encounter',
  rule: 'RDD-60',
  schema,
  entries: { ...entries, ...badEntries },
})

/** For each pair of terrains, the highest die of each encounter. */
// biome-ignore format: a table reads best in rows
const table: [Terrain[], number[]][] = [
  [['city', 'sanctuary'], [25, 50, 65, 70, 80, 85, 90, 94, 97, 100]],
  [['plains', 'bridge'], [20, 40, 55, 60, 75, 82, 88, 93, 97, 100]],
  [['hills', 'forest'], [15, 30, 42, 54, 69, 82, 88, 93, 97, 100]],
  [['mountains', 'desert'], [10, 20, 26, 44, 59, 75, 85, 92, 97, 100]],
  [['river', 'lake'], [5, 10, 13, 37, 49, 65, 79, 89, 97, 100]],
  [['marsh', 'chasm'], [2, 4, 5, 29, 39, 60, 75, 86, 97, 100]],
  [['necropolis', 'wasteland'], [0, 0, 0, 20, 30, 50, 65, 80, 97, 100]],
]

export const terrainPairs = table.map(([terrains]) => terrains)
export const rolledEncounters = keysOf(entries)
export const badEncounters = keysOf(badEntries)

/** An index of `rolledEncounters`. */
export function encounterRow(terrain: Terrain, die: number): number {
  return table.find(([terrains]) => terrains.includes(terrain))?.[1].findIndex((highest) => die <= highest) ?? 0
}
