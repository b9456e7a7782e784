import { lists } from './lists.ts'
import { paper } from './paper.ts'
import { play } from './play.ts'
import { terms } from './terms.ts'

export const fr = { ...terms, ...lists, ...play, ...paper }
