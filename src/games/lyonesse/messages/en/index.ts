import { campaign } from './campaign.ts'
import { lists } from './lists.ts'
import { play } from './play.ts'
import { terms } from './terms.ts'

export const en = { ...terms, ...lists, ...play, ...campaign }
