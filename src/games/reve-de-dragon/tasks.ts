import * as z from 'zod'
import { contentList } from '../../engine/content.ts'
import { sum } from '../../engine/play.ts'
import type { Id } from '../../engine/state.ts'
import { attempt } from './attempts.ts'
import { periodFields } from './calendar.ts'
import { scores } from './characteristics.ts'
import { type Check, checkOf, modifier } from './checks.ts'
import { taskPoints } from './resolution.ts'
import { entrySchema } from './schemas.ts'
import type { Play } from './shape.ts'
import { type Character, type Task, taskSchema } from './sheet.ts'
import { skillIds } from './skills.ts'
import { schedule } from './timers.ts'
import { addFatigue } from './vitals.ts'

const { difficulty, fatigue, target } = taskSchema.shape

/** RDD-05: the GM's books, recipes and other tasks that come up more than once. */
export const taskList = contentList({
  kind: 'task',
  rule: 'RDD-05',
  schema: entrySchema({
    score: z.enum(scores).meta({ words: 'score' }),
    skill: z.enum(skillIds).nullable().default(null).meta({ words: 'skill' }),
    difficulty,
    ...periodFields,
    fatigue,
    target: target.meta({ label: 'field.points' }),
  }),
  entries: {},
})

export function taskCheck(character: Character, task: Task, now: number): Check {
  const modifiers = [modifier(task.difficulty, 'difficulty', 'RDD-05')]
  const check = checkOf(character, now, {
    for: 'task',
    rule: 'RDD-05',
    score: task.score,
    skill: task.skill,
    modifiers,
  })
  return { ...check, label: { text: task.name } }
}

export function stopWorking(play: Play, character: Character, id: Id): void {
  if (character.routine.task !== id) return
  character.routine.task = null
  if (character.routine.activity === 'task') character.routine.activity = 'rest'
  schedule(play, character)
}

/** RDD-05: one period's check. */
export function workOn(play: Play, character: Character, id: Id, task: Task, check: Check, morale = false): void {
  const who = character.id
  const outcome = attempt(play, character, check, { morale })
  task.points += taskPoints[outcome]
  if (outcome === 'total-failure') task.difficulty = Math.max(-50, task.difficulty - 1)
  play.report({ type: 'taskProgress', who, points: task.points, goal: task.target, rule: 'RDD-05' })
  addFatigue(play, character, task.fatigue)
  if (task.points >= task.target) {
    delete character.tasks[id]
    play.report({ type: 'taskDone', who, task: task.name, rule: 'RDD-05' })
    stopWorking(play, character, id)
  } else if (sum(check.modifiers) < -10 && character.routine.task === id) {
    // From here on nearly every period loses points, so the clock does not go on with it unasked.
    play.report({ type: 'taskHopeless', who, task: task.name, rule: 'RDD-05' })
    stopWorking(play, character, id)
  }
}
