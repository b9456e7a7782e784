import { own } from '../../../engine/data.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { editableFields, fieldNamer, givenName, type Step } from '../../../engine/rules/fields.ts'
import type { Label, Suffix } from '../../../engine/words/label.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { spells } from '../content/spells.ts'
import type { Context, Lyonesse } from '../types.ts'
import { type Key, word } from '../words.ts'

const keyedByEntry: Record<string, ContentList> = { aptitudes, resources, spells }
const keyedById = ['wounds', 'afterEffects', 'belongings', 'poisons', 'fighters', 'pairs', 'hits']

const named: Suffix<Key, 'field'>[] = [
  ...(['name', 'role', 'hidden', 'revealed', 'nationality', 'background', 'trade', 'kind', 'age', 'ageless'] as const),
  ...(['aptitudes', 'rank', 'ticks', 'resources', 'pool', 'study', 'magic', 'level', 'spells', 'memorised'] as const),
  ...(['equipment', 'main', 'off', 'armour', 'missiles', 'disarmed', 'belongings', 'count', 'status'] as const),
  ...(['outUntil', 'wounds', 'value', 'cause', 'healing', 'days', 'endsAt', 'careTried', 'fire', 'breath'] as const),
  ...(['afterEffects', 'afterEffectsPending', 'afterEffectsOwed', 'text', 'aptitude', 'penalty', 'birthday'] as const),
  ...(['poisons', 'fighters', 'pairs', 'hits', 'round', 'side', 'fled', 'apart', 'tense', 'purse'] as const),
]

/** A field that has no name of its own is shown as written. */
function stepName(context: Context, { key, parent, value, isLast }: Step): Label | undefined {
  const entries = own(keyedByEntry, parent)
  if (entries) return entries.get(context, key) ? entries.label(context, key) : { text: key }
  if (keyedById.includes(parent)) return givenName(value)
  if (own(keyedByEntry, key) && !isLast) return undefined
  const field = named.find((each) => each === key)
  return field ? word(`field.${field}`) : { text: key }
}

/** "Épée, coches" */
export const nameField = fieldNamer<Lyonesse>((steps, context) => ({
  list: steps.flatMap((step) => stepName(context, step) ?? []),
}))

/** Players keep their description and their belongings up to date; the figures of the game are the GM's. */
export const playerMayEdit = editableFields(['name', 'nationality', 'trade.name', 'equipment', 'belongings'])
