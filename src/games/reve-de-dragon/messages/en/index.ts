import { foundry } from './foundry.ts'
import { play } from './play.ts'
import { terms } from './terms.ts'

export const en = { ...terms, ...play, ...foundry }
