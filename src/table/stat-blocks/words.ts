import * as label from '../../engine/words/label.ts'
import type { fr } from './messages/fr.ts'

export const word = label.word<keyof typeof fr>
