import { fr } from '../fr/index.ts'

export const en = fr
