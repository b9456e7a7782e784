import type { Paper } from '../../../engine/rules/paper.ts'
import type { Lyonesse } from '../types.ts'
import { lifeTables } from './life.ts'
import { perilTables } from './peril.ts'
import { sheet } from './sheet.ts'

export const paper: Paper<Lyonesse> = {
  sheet,
  tables: (context) => [...lifeTables(context), ...perilTables(context)].sort((a, b) => a.rule.localeCompare(b.rule)),
}
