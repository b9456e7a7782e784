import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { flag, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { aptitudeName, withOwnSkill } from '../checks/aptitudes.ts'
import { stopWorking, takeUp, taskCheck, workOn } from '../checks/tasks.ts'
import { taskSchema } from '../sheet/sheet.ts'
import { calendar, MINUTE, ROUND } from '../time/calendar.ts'
import { refuse } from '../words.ts'
import { alert, command, living, takeTime } from './command.ts'

export const taskCommands = {
  /** RDD-05. The task becomes what the character does while time passes. */
  startTask: command({
    args: z.strictObject({ who, task: taskSchema, id: idSchema.optional() }),
    access: 'gm',
    run(play, { who, task, id = play.newId() }) {
      const character = living(play, who)
      const what = aptitudeName(character, withOwnSkill(play, task))
      if (own(character.tasks, id)) refuse('idTaken', { id })
      takeUp(play, character, id, { ...task })
      const period = duration(calendar, task.period)
      play.report({ type: 'taskBegun', who, task: task.name, what, goal: task.target, period, rule: 'RDD-05' })
    },
  }),

  /** One period, now. Only the GM lets more than a minute pass. */
  workOnTask: command({
    args: z.strictObject({ who, task: idSchema, morale: flag }),
    access: 'holder',
    run(play, args) {
      const character = alert(play, args.who)
      const task = own(character.tasks, args.task) ?? refuse('unknownTask')
      if (task.period > (play.fightOf(args.who) ? ROUND : MINUTE)) refuse('taskTooLong')
      const check = { ...taskCheck(character, task, play), decisive: true }
      // Otherwise the clock would work the same period a second time.
      stopWorking(play, character, args.task)
      play.report({ type: 'works', who: args.who, task: task.name, rule: 'RDD-05' })
      takeTime(play, character, task.period, () => workOn(play, character, args.task, task, check, args.morale))
    },
  }),

  giveUpTask: command({
    args: z.strictObject({ who, task: idSchema }),
    access: 'holder',
    run(play, args) {
      const character = play.character(args.who)
      const { name } = own(character.tasks, args.task) ?? refuse('unknownTask')
      delete character.tasks[args.task]
      stopWorking(play, character, args.task)
      play.report({ type: 'taskGivenUp', who: args.who, task: name, rule: 'RDD-05' })
    },
  }),
}
