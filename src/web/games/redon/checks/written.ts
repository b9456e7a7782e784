import { type Trial, trialName } from '../../../../games/redon/checks/skills.ts'
import { field } from '../../../core/forms/fields.ts'
import type { CalledCheck } from '../../../core/screens.ts'
import type { Table, Types } from '../table.ts'
import type { Translator } from '../words.ts'
import { groupCheck } from './checks.tsx'

export function calledCheck(table: Table, t: Translator, trial: Trial): CalledCheck<Types> {
  const { quality, skill, save, half, modifier = 0 } = trial
  return {
    title: t(trialName(table, trial)),
    group: groupCheck(table, t),
    values: { kind: skill ? 'skill' : save ? 'save' : 'quality', quality, skill, save },
    fields: [
      field.modifier('modifier', t('red.circumstances'), { value: modifier }),
      ...(half ? [field.flag('half', t('modifier.half'), { value: true })] : []),
    ],
  }
}
