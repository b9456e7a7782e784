import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { ourBookTitles } from '../gear/our-goods.ts'
import type { Task } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'

/** RDD-81 */
export function readingOf(id: Id, book: { name?: string | undefined; difficulty: number; target: number }): Task {
  const { name = own(ourBookTitles, id) ?? id, difficulty, target } = book
  return { name, score: 'intellect', skill: 'writing', difficulty, period: 60 * MINUTE, fatigue: 2, target, points: 0 }
}
