import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { int } from '../../../engine/rules/schemas.ts'
import { name } from './fields.ts'

/** The levels that a total can reach, from rank 1 to rank 5. */
export const reachable = ['failure', 'marginal', 'decent', 'classy', 'perfect'] as const
/** The lowest total of each. */
export type Thresholds = Record<(typeof reachable)[number], number>

const lowest = (level: string, usual: number): ReturnType<typeof int> =>
  int(-200, 300, usual).meta({ label: `threshold.${level}` })

const thresholds = {
  failure: lowest('failure', 6),
  marginal: lowest('marginal', 31),
  decent: lowest('decent', 51),
  classy: lowest('classy', 76),
  perfect: lowest('perfect', 96),
}

function rises({ failure, marginal, decent, classy, perfect }: Thresholds): boolean {
  return failure < marginal && marginal < decent && decent < classy && classy < perfect
}

const scale = z.strictObject({ name, perLevel: int(0, 50, 5), ...thresholds }).refine(rises, 'notRising')
export type Scale = z.output<typeof scale>
export const usualScale = scale.parse({})

/** IND-03, IND-04: ours, since the author's table is lost. */
export const scales = contentList({
  kind: 'scale',
  rule: 'IND-04',
  standIn: true,
  fixed: true,
  schema: scale,
  entries: { usual: usualScale },
})

/** IND-04: the GM's own table. As soon as it has a row, it replaces the scale. */
export const levelRows = contentList({
  kind: 'levelRow',
  inForce: true,
  rule: 'IND-04',
  schema: z.strictObject({ name, level: int(-20, 40), ...thresholds }).refine(rises, 'notRising'),
  entries: {},
})
