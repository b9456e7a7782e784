import type * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { type ContentList, contentList } from '../../../engine/rules/content.ts'
import type { RuleId } from '../reference/origins.ts'
import { entrySchema } from '../sheet/schemas.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { type MarkKind, markFields, markKinds, markSchema } from './state.ts'

const schema = entrySchema(markFields)

export const markLists: Record<MarkKind, ContentList<z.output<typeof schema>>> = recordOf(markKinds, (kind) =>
  contentList({ kind, rule: kind === 'mishap' ? 'RDD-61' : 'RDD-60', schema, entries: {}, secret: true }),
)

/** Records that a head, a tail, a breath or a mishap is due. */
export function addMark(play: Play, person: Person, kind: MarkKind, rule: RuleId): void {
  person.marks[play.newId()] = markSchema.parse({ kind })
  play.report({ type: kind === 'head' ? 'favoured' : 'marked', who: person.id, mark: word(`mark.${kind}`), rule })
}

/** RDD-60 */
export function repress(play: Play, person: Person, points: number): void {
  const { halfDream } = person
  halfDream.repression += points
  play.report({ type: 'repressed', who: person.id, count: halfDream.repression, rule: 'RDD-60' })
  const spec = { by: person.id, for: 'repression', rule: 'RDD-60', decisive: true }
  if (play.grade(d(20), spec, (die) => (die > halfDream.repression ? 'passed' : 'failed')) === 'passed') return
  halfDream.repression = 0
  addMark(play, person, 'breath', 'RDD-60')
}
