import { help } from './help.ts'
import { paper } from './paper.ts'
import { table } from './table.ts'
import { tactics } from './tactics.ts'

export const en = { ...table, ...help, ...tactics, ...paper }
