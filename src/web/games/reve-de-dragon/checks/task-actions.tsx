import type { Id } from '../../../../engine/state.ts'
import { basisOf, withOwnSkill } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import { listedTask, taskList } from '../../../../games/reve-de-dragon/checks/task-lists.ts'
import type { Character, Task } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { calendar, MINUTE, ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { field } from '../../../core/forms/fields.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { aptitudeFields, entryField } from '../fields.ts'
import { whyDead, whyNoAptitude } from '../obstacles.ts'
import type { Action, Args, Table } from '../table.ts'
import { type Translator, wordFor } from '../words.ts'
import { checkFor } from './checks.tsx'
import { CheckOdds } from './odds.tsx'

type TaskForm = Args['startTask']['task'] & { count?: number; unit: number }

export function startTask(table: Table, t: Translator, character: Character): Action<TaskForm> {
  const units = calendar.units.map(({ id, seconds }) => ({ value: seconds, label: t(wordFor('rdd.unit', id)) }))
  return {
    pane: 'sheet',
    gm: true,
    label: t('rdd.task.start'),
    obstacle: (values) => whyNoAptitude(t, values),
    disabled: whyDead(t, character),
    help: t('rdd.task.help'),
    rule: 'RDD-05',
    fields: [
      field.text('name', t('ui.name'), { required: true }),
      ...aptitudeFields(table, t, character, { skill: 'tinkering' }),
      field.modifier('difficulty', t('modifier.difficulty')),
      field.number('target', t('rdd.task.target'), { value: 4, min: 1, max: 1000 }),
      field.number('fatigue', t('rdd.task.fatigue'), { value: 0, min: 0, max: 100 }),
      field.number('count', t('rdd.task.period'), { value: 10, min: 1 }),
      field.choice('unit', t('rdd.task.unit'), units, { value: MINUTE }),
    ],
    command({ count, unit, ...task }, send) {
      const score = unlessRefused(() => basisOf(character, withOwnSkill(table, task)).tested) ?? task.score
      const period = Math.max(ROUND, (count ?? 1) * unit)
      return send('startTask', { who: character.id, task: { ...task, score, period } })
    },
    preview: (values) => <CheckOdds check={checkFor(table, character, values)} caption={t('rdd.task.each')} />,
  }
}

/** RDD-05: offered once the GM has listed some. */
export function listedTasks(table: Table, t: Translator, character: Character): Action[] {
  if (taskList.offered(table).length === 0) return []
  const start: Action<{ task: Id }> = {
    pane: 'sheet',
    gm: true,
    label: t('rdd.task.listed'),
    help: t('rdd.task.help'),
    disabled: whyDead(t, character),
    rule: 'RDD-05',
    fields: [entryField(table, t, taskList, 'task')],
    command: ({ task }, send) => send('startTask', { who: character.id, task: listedTask(table, task) as Task }),
  }
  return [start]
}
