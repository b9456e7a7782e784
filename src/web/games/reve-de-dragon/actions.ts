import type { Character } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import { checkAction, groupCheck, opposedCheck, perform, readStars } from './checks/checks.tsx'
import { listedTasks, startTask } from './checks/task-actions.tsx'
import type { Action, Table } from './table.ts'
import type { Translator } from './words.ts'

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const own = character && [
    checkAction(table, t, character, { score: 'will' }),
    perform(table, t, character),
    startTask(table, t, character),
    ...listedTasks(table, t, character),
    ...(character.kind === 'person' ? [readStars(table, t, character)] : []),
  ]
  return [groupCheck(table, t), ...(own ?? []), opposedCheck(table, t, character)]
}
