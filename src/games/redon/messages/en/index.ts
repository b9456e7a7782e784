import { entries } from './entries.ts'
import { lists } from './lists.ts'
import { paper } from './paper.ts'
import { play } from './play.ts'
import { terms } from './terms.ts'

export const en = { ...terms, ...lists, ...entries, ...play, ...paper }
