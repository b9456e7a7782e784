import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, name } from '../../../engine/rules/schemas.ts'
import { prose } from './fields.ts'

/** Personal aptitudes given at d4-1, on top of the background's. */
const grants = z.array(among('aptitude')).max(10).default([])

const tradeSchema = z.strictObject({ name, physician: flag, sailor: flag, magician: flag, grants, notes: prose })
export type Trade = z.output<typeof tradeSchema>

/** LYO-10: only the three that a rule mentions. Any other trade is free text on the sheet. */
export const trades = contentList<Trade>({
  kind: 'trade',
  rule: 'LYO-10',
  standIn: true,
  schema: tradeSchema,
  entries: entriesOf(tradeSchema, {
    physician: { physician: true },
    sailor: { sailor: true },
    magician: { magician: true },
  }),
})

const nationalitySchema = z.strictObject({ name, grants, notes: prose })
const lands = [
  ...['northUlfland', 'southUlfland', 'lyonesse', 'caduz', 'pomperol', 'blaloc'],
  ...['dahaut', 'godelia', 'dascinet', 'scola', 'troicinet', 'ys'],
]

export const nationalities = contentList<z.output<typeof nationalitySchema>>({
  kind: 'nationality',
  rule: 'LYO-10',
  schema: nationalitySchema,
  entries: Object.fromEntries(lands.map((id) => [id, { grants: [], notes: '' }])),
})
