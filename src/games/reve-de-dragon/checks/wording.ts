import { own } from '../../../engine/data.ts'
import type { CheckSubject, CheckWording } from '../../../engine/formats/check-wording.ts'
import { scores } from '../sheet/characteristics.ts'
import { gameSkills, skillList } from '../sheet/own-skills.ts'
import { scoreSpellings, skillSpellings } from '../sheet/spellings.ts'
import { word } from '../words.ts'

/** `VUE/Vigilance à -2`, `VOLONTÉ à zéro`, `jet d’AGILITÉ/Escalade` */
export const checkWording: CheckWording = {
  command: 'check',
  subjects: (context) => [
    ...scores.map(
      (score): CheckSubject => ({
        label: word(`score.${score}`),
        also: scoreSpellings[score],
        args: { score },
        ...((score === 'luckPoints' || score === 'dreamPoints') && { counts: 'announced' }),
      }),
    ),
    ...gameSkills.map(({ id, label }) => ({ label, also: own(skillSpellings, id), args: { skill: id } })),
    ...skillList.offeredIds(context).map((skill) => ({ label: skillList.label(context, skill), args: { skill } })),
  ],
  isPair: (args) => 'score' in args && 'skill' in args,
  modifier: { field: 'difficulty', lowest: -20, highest: 20 },
  readsBareModifier: true,
}
