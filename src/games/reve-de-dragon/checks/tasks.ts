import { type Context, sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { addFatigue } from '../health/vitals.ts'
import type { Character, Task } from '../sheet/sheet.ts'
import { isSkill } from '../sheet/skills.ts'
import { rouse, schedule } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { type Aptitude, withOwnSkill } from './aptitudes.ts'
import { attempt } from './attempts.ts'
import { type Check, checkOf } from './checks.ts'
import { modifier } from './modifiers.ts'
import { taskPoints } from './resolution.ts'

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
