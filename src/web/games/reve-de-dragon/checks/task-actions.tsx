import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { basisOf, withOwnSkill } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import { listedTask, taskCheck, taskList } from '../../../../games/reve-de-dragon/checks/tasks.ts'
import type { Character, Task } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { calendar, MINUTE, ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import type { Action } from '../../../core/actions.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { adjustmentField, aptitudeFields, entryField, moraleField } from '../fields.ts'
import type { Table } from '../table.ts'
import { checkFor } from './checks.tsx'
import { CheckOdds } from './odds.tsx'

export function startTask(table: Table, t: Translator, character: Character): Action {
  const units = calendar.units.map(({ id, seconds }) => ({ value: seconds, label: t(`rdd.unit.${id}`) }))
  return {
    id: 'startTask',
    pane: 'sheet',
    gm: true,
    label: t('rdd.task.start'),
    help: t('rdd.task.help'),
    rule: 'RDD-05',
    fields: [
      { kind: 'text', name: 'name', label: t('ui.name') },
      ...aptitudeFields(table, t, character, { skill: 'tinkering' }),
      adjustmentField('difficulty', t('modifier.difficulty')),
      { kind: 'number', name: 'target', label: t('rdd.task.target'), value: 4, min: 1, max: 1000 },
      { kind: 'number', name: 'fatigue', label: t('rdd.task.fatigue'), value: 0, min: 0, max: 100 },
      { kind: 'number', name: 'count', label: t('rdd.task.period'), value: 10, min: 1 },
      { kind: 'choice', name: 'unit', label: t('rdd.task.unit'), options: units, value: MINUTE },
    ],
    command({ count, unit, ...task }) {
      const score = unlessRefused(() => basisOf(character, withOwnSkill(table, task)).tested)
      const period = Math.max(ROUND, Number(count ?? 1) * Number(unit))
      return { type: 'startTask', args: { who: character.id, task: { ...task, score, period } } }
    },
    preview(values) {
      const check = checkFor(table, character, values)
      return check && <CheckOdds check={check} caption={t('rdd.task.each')} />
    },
  }
}

/** RDD-05: offered once the GM has listed some. */
export function listedTasks(table: Table, t: Translator, character: Character): Action[] {
  if (taskList.offered(table).length === 0) return []
  const start: Action = {
    id: 'startListedTask',
    pane: 'sheet',
    gm: true,
    label: t('rdd.task.listed'),
    rule: 'RDD-05',
    fields: [entryField(table, t, taskList, 'task')],
    command: ({ task }) => ({ type: 'startTask', args: { who: character.id, task: listedTask(table, String(task)) } }),
  }
  return [start]
}

/** RDD-05: one period, now. */
export function workOnTask(table: Table, t: Translator, character: Character, id: Id, task: Task): Action {
  const check = unlessRefused(() => taskCheck(character, task, table))
  return {
    id: 'workOnTask',
    pane: 'sheet',
    label: task.name,
    rule: 'RDD-05',
    submit: t('option.roll'),
    args: { who: character.id, task: id },
    fields: check?.open ? moraleField(t, character) : [],
    preview: ({ morale }) => check && <CheckOdds check={check} morale={morale === true} />,
  }
}
