import { characteristics, skills } from '../../../../games/terres-indecises/content/abilities.ts'
import type { CalledCheck } from '../../../core/screens.ts'
import type { Args, Table, Types } from '../table.ts'
import type { Translator } from '../words.ts'
import { circumstancesField, difficultyField, groupTest } from './checks.tsx'

export function calledCheck(table: Table, t: Translator, args: Partial<Args['test']>): CalledCheck<Types> {
  const { characteristic, skill, difficulty, modifier } = args
  const labels = [characteristic && characteristics.label(table, characteristic), skill && skills.label(table, skill)]
  return {
    title: labels.flatMap((label) => (label ? t(label) : [])).join(' + '),
    group: groupTest(table, t),
    values: { characteristic, skill },
    fields: [difficultyField(t, [], difficulty), circumstancesField(t, 'modifier', modifier)],
  }
}
