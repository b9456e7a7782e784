import type { Paper } from '../../../engine/paper.ts'
import type { SansDes } from '../shape.ts'
import { sheet } from './sheet.ts'
import { tables } from './tables.ts'

export const paper: Paper<SansDes> = { sheet, tables }
