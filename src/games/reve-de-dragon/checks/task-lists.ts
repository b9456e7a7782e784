import * as z from 'zod'
import type { Context } from '../../../engine/play.ts'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { type Score, scores } from '../sheet/characteristics.ts'
import { entrySchema } from '../sheet/schemas.ts'
import { type Task, taskSchema } from '../sheet/sheet.ts'
import { skillIds, skills } from '../sheet/skills.ts'
import { periodFields, secondsIn } from '../time/calendar.ts'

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
