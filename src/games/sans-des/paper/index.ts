import type { Paper } from '../../../engine/formats/paper.ts'
import type { SansDes } from '../types.ts'
import { sheet } from './sheet.ts'
import { tables } from './tables.ts'

export const paper: Paper<SansDes> = { sheet, tables }
