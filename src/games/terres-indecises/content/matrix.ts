import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { flag, int } from '../../../engine/rules/schemas.ts'
import { name } from './fields.ts'

const cell = z.strictObject({
  name,
  result: z.enum(['defended', 'hit', 'coma']).default('defended').meta({ words: 'cellResult' }),
  /** For the defender's next action. */
  bonus: int(0, 100),
  steps: int(0, 6),
  chosenLocation: flag,
  locationBonus: int(0, 9),
})
export type Cell = z.output<typeof cell>

const parried = (bonus = 0): Cell => cell.parse({ bonus })
const hit = (steps: number, locationBonus = 0): Cell => cell.parse({ result: 'hit', steps, locationBonus })
const aimed = (steps: number): Cell => ({ ...hit(steps), chosenLocation: true })

/** A row for each rank of the attack, a column for each rank of the defence. */
const rows: Cell[][] = [
  [parried(), parried(5), parried(10), parried(20), parried(30), parried(40), parried(50)],
  [hit(1, 2), parried(), parried(5), parried(10), parried(20), parried(30), parried(40)],
  [hit(2, 4), hit(1), parried(), parried(5), parried(10), parried(20), parried(30)],
  [aimed(3), hit(2, 4), hit(1), parried(), parried(5), parried(10), parried(20)],
  [aimed(4), aimed(3), hit(2, 2), hit(1), parried(), parried(5), parried(10)],
  [aimed(5), aimed(4), aimed(3), aimed(2), hit(1, 4), parried(), parried(5)],
  [{ ...aimed(6), result: 'coma' }, aimed(5), aimed(4), aimed(3), aimed(2), aimed(1), parried()],
]

export function cellId(attack: number, defence: number): string {
  return `a${attack}d${defence}`
}

/** The eight cells that the source text has lost. */
export function isInferred(attack: number, defence: number): boolean {
  return attack === 0 ? defence <= 4 : attack <= 3 && defence === 4
}

/** IND-21, IND-22, IND-27 */
export const matrix = contentList({
  kind: 'cell',
  rule: 'IND-21',
  fixed: true,
  schema: cell,
  entries: Object.fromEntries(
    rows.flatMap((row, attack) => row.map((each, defence) => [cellId(attack, defence), each])),
  ),
})
