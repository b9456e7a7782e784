import { requireSkill } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { field } from '../../../core/forms/fields.ts'
import type { CalledCheck } from '../../../core/screens.ts'
import type { Args, Table, Types } from '../table.ts'
import type { Translator } from '../words.ts'
import { groupCheck } from './checks.tsx'

export function calledCheck(table: Table, t: Translator, args: Partial<Args['check']>): CalledCheck<Types> {
  const { score, skill, difficulty = 0 } = args
  const names = [score && t(`score.${score}`), skill && t(requireSkill(table, skill).label)]
  return {
    title: names.filter(Boolean).join(' / '),
    group: groupCheck(table, t),
    values: { score, skill },
    fields: [field.modifier('difficulty', t('modifier.difficulty'), { value: difficulty })],
  }
}
