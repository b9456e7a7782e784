import { foundry } from './foundry.ts'
import { play } from './play.ts'
import { tactics } from './tactics.ts'
import { terms } from './terms.ts'

export const en = { ...terms, ...play, ...foundry, ...tactics }
