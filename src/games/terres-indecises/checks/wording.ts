import { keysOf, own } from '../../../engine/data.ts'
import type { CheckWording } from '../../../engine/formats/check-wording.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { characteristicSpellings } from '../sheet/spellings.ts'
import { word } from '../words.ts'
import type { Difficulty } from './success.ts'

const plainWords: Record<Difficulty, string[]> = {
  easy: ['facile', 'aisé', 'les doigts dans le nez', 'easy'],
  normal: ['normal', 'normale', 'moyen', 'moyenne', 'average'],
  hard: ['difficile', 'coton', 'c’est coton', 'hard', 'difficult', 'tricky'],
  extreme: ['extrême', 'très difficile', 'extrêmement difficile', 'very hard', 'very difficult'],
}

/** `test de Vitalité à -20`, `test d’Adresse difficile` */
export const checkWording: CheckWording = {
  command: 'test',
  subjects: (context) => [
    ...characteristics.offeredIds(context).map((characteristic) => ({
      label: characteristics.label(context, characteristic),
      // « puis » is too common a word.
      also: own(characteristicSpellings, characteristic)?.filter((name) => name !== 'PUIS'),
      args: { characteristic },
    })),
    ...skills.offeredIds(context).map((skill) => ({ label: skills.label(context, skill), args: { skill } })),
  ],
  isPair: (args) => 'characteristic' in args && 'skill' in args,
  degrees: () =>
    keysOf(plainWords).map((difficulty) => ({
      label: word(`difficulty.${difficulty}`),
      also: plainWords[difficulty],
      args: { difficulty },
    })),
  modifier: { field: 'modifier', lowest: -100, highest: 100 },
}
