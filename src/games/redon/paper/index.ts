import type { Paper } from '../../../engine/formats/paper.ts'
import type { Redon } from '../types.ts'
import { fightTables } from './fight.ts'
import { hazardTables } from './hazards.ts'
import { peopleTables } from './people.ts'
import { sheet } from './sheet.ts'

export const paper: Paper<Redon> = {
  sheet,
  tables: (context) => [...fightTables(context), ...hazardTables(context), ...peopleTables(context)],
}
