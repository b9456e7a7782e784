import type { Paper } from '../../../engine/formats/paper.ts'
import type { TerresIndecises } from '../types.ts'
import { gearTables } from './gear.ts'
import { peopleTables } from './people.ts'
import { rollTables } from './rolls.ts'
import { sheet } from './sheet.ts'

export const paper: Paper<TerresIndecises> = {
  sheet,
  tables: (context) => [...rollTables(context), ...gearTables(context), ...peopleTables(context)],
}
