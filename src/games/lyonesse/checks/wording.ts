import { own } from '../../../engine/data.ts'
import type { CheckWording } from '../../../engine/formats/check-wording.ts'
import { aptitudes } from '../content/aptitudes.ts'
import { aptitudeSpellings } from '../sheet/spellings.ts'

/** `jet de Force difficulté 3`, `Adresse contre 2` */
export const checkWording: CheckWording = {
  command: 'check',
  subjects: (context) =>
    aptitudes.offeredIds(context).map((aptitude) => ({
      label: aptitudes.label(context, aptitude),
      also: own(aptitudeSpellings, aptitude),
      args: { aptitude },
    })),
  modifier: { field: 'modifier', lowest: -20, highest: 20 },
  difficulty: { field: 'difficulty', lowest: -1, highest: 30 },
}
