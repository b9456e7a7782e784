import type { Paper } from '../../../engine/formats/paper.ts'
import type { ReveDeDragon } from '../types.ts'
import { checkTables } from './checks.ts'
import { fightTables } from './fight.ts'
import { healthTables } from './health.ts'
import { dreamTables } from './magic.ts'
import { sheet } from './sheet.ts'
import { struggleTables } from './struggles.ts'
import { travellerTables } from './traveller.ts'

export const paper: Paper<ReveDeDragon> = {
  sheet,
  tables: (context) =>
    [
      ...checkTables(),
      ...travellerTables(context),
      ...fightTables(context),
      ...struggleTables(),
      ...healthTables(context),
      ...dreamTables(context),
    ].sort((a, b) => a.rule.localeCompare(b.rule)),
}
