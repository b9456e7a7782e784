import { subjectOf } from '../../../../games/sans-des/checks/checks.ts'
import { skills } from '../../../../games/sans-des/content/tables.ts'
import { field } from '../../../core/forms/fields.ts'
import type { CalledCheck } from '../../../core/screens.ts'
import { circumstancesField } from '../fields.ts'
import type { Args, Table, Types } from '../table.ts'
import type { Translator } from '../words.ts'
import { groupTest } from './checks.tsx'

export function calledCheck(table: Table, t: Translator, args: Partial<Args['test']>): CalledCheck<Types> {
  const { skill, difficulty = 0, modifier } = args
  const characteristic = args.characteristic ?? skills.get(table, skill ?? '')?.characteristic ?? 'strength'
  const subject = { characteristic, skill, field: args.field }
  return {
    title: t(subjectOf(table, { ...subject, difficulty })),
    group: groupTest(table, t),
    values: { ...subject, benchmark: 'written' },
    fields: [
      field.number('difficulty/written', t('san.difficulty'), { value: difficulty, min: 0, max: 1000 }),
      circumstancesField(t, modifier),
    ],
  }
}
