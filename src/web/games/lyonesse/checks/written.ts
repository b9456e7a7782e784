import { aptitudeName } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { field } from '../../../core/forms/fields.ts'
import type { CalledCheck } from '../../../core/screens.ts'
import { circumstancesField } from '../fields.ts'
import type { Args, Table, Types } from '../table.ts'
import type { Translator } from '../words.ts'
import { groupCheck } from './checks.tsx'

export function calledCheck(table: Table, t: Translator, args: Partial<Args['check']>): CalledCheck<Types> {
  const { aptitude = '', difficulty = 2, modifier } = args
  return {
    title: t(aptitudeName(table, aptitude)),
    group: groupCheck(table, t),
    values: { aptitude, scale: 'other' },
    fields: [
      field.number('difficulty', t('lyo.difficulty'), { value: difficulty, min: -1, max: 1000, signed: false }),
      circumstancesField(t, modifier),
    ],
  }
}
