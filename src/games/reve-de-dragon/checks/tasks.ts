import * as z from 'zod'
import { type Context, sum } from '../../../engine/play.ts'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { addFatigue } from '../health/vitals.ts'
import { type Score, scores } from '../sheet/characteristics.ts'
import { entrySchema } from '../sheet/schemas.ts'
import { type Character, type Task, taskSchema } from '../sheet/sheet.ts'
import { isSkill, skillIds, skills } from '../sheet/skills.ts'
import { periodFields, secondsIn } from '../time/calendar.ts'
import { rouse, schedule } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { type Aptitude, withOwnSkill } from './aptitudes.ts'
import { attempt } from './attempts.ts'
import { type Check, checkOf } from './checks.ts'
import { modifier } from './modifiers.ts'
import { taskPoints } from './resolution.ts'

const { difficulty, fatigue, target } = taskSchema.shape

/** RDD-05: the GM's tasks that come up more than once. */
export const taskList = contentList({
  kind: 'task',
  rule: 'RDD-05',
  schema: entrySchema({
    score: z.enum(scores).default('intellect').meta({ words: 'score' }),
    skill: z.enum(skillIds).nullable().default(null).meta({ words: 'skill' }),
    difficulty,
    ...periodFields,
    fatigue,
    target: target.default(4).meta({ label: 'field.points' }),
  }),
  entries: {},
})

const performanceSchema = entrySchema({
  skill: z.enum(skillIds).default('singing').meta({ words: 'skill' }),
  score: z.enum(scores).nullable().default(null).meta({ words: 'score' }),
  level: int(0, 30),
  /** RDD-81: some dances leave the choice. */
  otherScore: z.enum(scores).optional().meta({ words: 'score' }),
})
export type Performance = z.output<typeof performanceSchema>

/** RDD-81: songs, music, dances and other arts. */
export const performanceList = contentList({
  kind: 'performance',
  rule: 'RDD-81',
  standIn: true,
  schema: performanceSchema,
  entries: entriesOf(performanceSchema, {
    millersLullaby: { skill: 'singing', score: 'hearing', level: 2 },
    rainReel: { skill: 'music', score: 'hearing', level: 3 },
    heronStep: { skill: 'dancing', score: 'agility', otherScore: 'appearance', level: 4 },
  }),
})

/** RDD-81: those that it may be performed with, its usual one first. */
export function scoresFor({ skill, score, otherScore }: Performance): Score[] {
  return [...new Set([score ?? skills[skill].score, otherScore ?? []].flat())]
}

export function listedTask(context: Context, id: Id): Task | undefined {
  const entry = taskList.get(context, id)
  if (!entry) return undefined
  const { name = id, unit: _unit, ...figures } = entry
  return { ...figures, name, period: secondsIn(entry), points: 0 }
}

/** A task that came on a sheet from another campaign goes on without the skill that was that campaign's own. */
export function taskAptitude(context: Context, character: Character, { score, skill }: Task): Aptitude {
  const aptitude = withOwnSkill(context, { score, skill })
  return character.kind === 'creature' || aptitude.own || isSkill(skill ?? '') ? aptitude : { score }
}

export function taskCheck(character: Character, task: Task, context: Context): Check {
  return checkOf(character, context.clock.now, {
    for: 'task',
    rule: 'RDD-05',
    label: { text: task.name },
    modifiers: [modifier(task.difficulty, 'difficulty', 'RDD-05')],
    ...taskAptitude(context, character, task),
  })
}

export function stopWorking(play: Play, character: Character, id: Id): void {
  if (character.routine.task !== id) return
  character.routine.task = null
  if (character.routine.activity === 'task') character.routine.activity = 'rest'
  schedule(play, character)
}

/** RDD-05: the task becomes what the character does while time passes. */
export function takeUp(play: Play, character: Character, id: Id, task: Task): void {
  character.tasks[id] = task
  stopWorking(play, character, character.routine.task ?? id)
  Object.assign(character.routine, { activity: 'task', task: id })
  rouse(play, character)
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
