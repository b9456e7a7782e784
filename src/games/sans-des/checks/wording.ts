import type { CheckWording } from '../../../engine/formats/check-wording.ts'
import { difficulties, skills } from '../content/tables.ts'
import { baseScore, characteristics, knowledgeFields } from '../sheet/characteristics.ts'
import { scoreSpellings } from '../sheet/spellings.ts'
import { word } from '../words.ts'

/** `Force, difficulté 6`, `test d’Agilité (7)` */
export const checkWording: CheckWording = {
  command: 'test',
  subjects: (context) => [
    ...characteristics.map((characteristic) => ({
      label: word(`score.${characteristic}`),
      also: scoreSpellings[characteristic],
      args: { characteristic },
    })),
    ...knowledgeFields.map((field) => ({
      label: word(`knowledge.${field}`),
      args: { characteristic: 'knowledge', field },
    })),
    ...skills.offeredIds(context).map((skill) => ({ label: skills.label(context, skill), args: { skill } })),
  ],
  isPair: (args) => 'characteristic' in args && ('skill' in args || 'field' in args),
  degrees: (context) =>
    difficulties
      .offered(context)
      .map(([id, { value }]) => ({ label: difficulties.label(context, id), args: { difficulty: value } })),
  modifier: { field: 'modifier', lowest: -30, highest: 30 },
  difficulty: { field: 'difficulty', lowest: 0, highest: 50 },
  usual: (context) => ({ difficulty: difficulties.get(context, 'ordinary')?.value ?? baseScore }),
}
