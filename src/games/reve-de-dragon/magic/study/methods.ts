import { own } from '../../../../engine/data.ts'
import type { Context } from '../../../../engine/play.ts'
import { contentList } from '../../../../engine/rules/content.ts'
import { entriesOf } from '../../../../engine/rules/schemas.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import type { Person } from '../../sheet/sheet.ts'
import { type Method, methodSchema } from '../state.ts'

/** RDD-69. These are of our own invention. */
export const meditationList = contentList<Method>({
  kind: 'meditation',
  learnt: { path: ['meditations'], as: {} },
  rule: 'RDD-69',
  schema: methodSchema,
  entries: entriesOf(methodSchema, {
    oldTale: { skill: 'legends', terrain: 'city' },
    morningLeaf: { skill: 'botany', terrain: 'forest', hour: 'siren' },
    firstStar: { skill: 'astrology', terrain: 'plains', hour: 'lyre' },
  }),
})

export function methodOf(context: Context, person: Person, id: Id): Method | undefined {
  return own(person.meditations, id)?.own ?? meditationList.get(context, id)
}

export function methodName(context: Context, person: Person, id: Id): Label {
  const name = own(person.meditations, id)?.own?.name
  return name ? { text: name } : meditationList.label(context, id)
}
