import type { Id } from '../../../../engine/state.ts'
import { taskCheck } from '../../../../games/reve-de-dragon/checks/tasks.ts'
import type { Character, Task } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { moraleField } from '../fields.ts'
import { whyNotAlert, whyNoWork } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import { workTime } from '../time/work.ts'
import type { Translator } from '../words.ts'
import { CheckOdds } from './odds.tsx'

/** RDD-05: one period, now. */
export function workOnTask(table: Table, t: Translator, character: Character, id: Id, task: Task): Action {
  const isTooLong = table.fights.length > 0 && task.period > ROUND
  const check = unlessRefused(() => taskCheck(character, task, table))
  return {
    id: 'workOnTask',
    pane: 'sheet',
    label: task.name,
    disabled: whyNotAlert(table, t, character) ?? (isTooLong ? t('rdd.why.fight') : whyNoWork(table, t, character)),
    takes: workTime(table, character.id, task.period),
    rule: 'RDD-05',
    submit: t('option.roll'),
    args: { who: character.id, task: id },
    fields: check?.open ? moraleField(t, character) : [],
    preview: ({ morale }) => <CheckOdds check={check} morale={morale} />,
  }
}
