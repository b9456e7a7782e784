import type { Paper } from '../../../engine/formats/paper.ts'
import type { Lyonesse } from '../types.ts'
import { sheet } from './sheet.ts'
import { tables } from './tables.ts'

export const paper: Paper<Lyonesse> = { sheet, tables }
