import type { Paper } from '../../../engine/paper.ts'
import type { ReveDeDragon } from '../shape.ts'
import { checkTables } from './checks.ts'
import { dreamTables } from './dream.ts'
import { fightTables } from './fight.ts'
import { healthTables } from './health.ts'
import { sheet } from './sheet.ts'
import { travellerTables } from './traveller.ts'

export const paper: Paper<ReveDeDragon> = {
  sheet,
  tables: (context) =>
    [
      ...checkTables(),
      ...travellerTables(context),
      ...fightTables(context),
      ...healthTables(context),
      ...dreamTables(context),
    ].sort((a, b) => a.rule.localeCompare(b.rule)),
}
