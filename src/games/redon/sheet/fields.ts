import { isRecord, own } from '../../../engine/data.ts'
import type { SheetRules } from '../../../engine/game.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { editableFields, fieldNamer, givenName, type Step } from '../../../engine/rules/fields.ts'
import type { Label } from '../../../engine/words/label.ts'
import { afflictions } from '../content/magic.ts'
import { skills } from '../content/people.ts'
import { moves, sequences } from '../content/techniques.ts'
import { nameOf } from '../gear/gear.ts'
import type { Context, Redon } from '../types.ts'
import { wordFor } from '../words.ts'
import { woundName } from './scores.ts'
import { type Belonging, gearKinds, woundSchema } from './sheet.ts'

// A record's keys are named by a family of messages, by a list's entries, or not at all, being random ids.
const keyWords = { qualities: 'quality', conditions: 'condition', ordeals: 'ordeal' } as const
const keyLists: Record<string, ContentList> = { skills, uses: skills, afflictions, usedIn: moves }
const anonymous = ['belongings', 'wounds', 'arrows', 'modifiers', 'tending', 'fighters']

/** A thing goes by its own name, or else by its kind. */
function thingName(context: Context, collection: string, thing: unknown): Label {
  const wound = collection === 'wounds' ? woundSchema.safeParse(thing).data : undefined
  if (wound) return woundName(wound)
  const isGear = isRecord(thing) && typeof thing.type === 'string' && gearKinds.some((kind) => kind === thing.kind)
  return givenName(thing) ?? (isGear ? nameOf(context, thing as Belonging) : wordFor('field', collection))
}

function stepName(context: Context, { key, parent, value, isLast }: Step, depth: number): Label | undefined {
  if (/^\d+$/.test(key)) return undefined
  const family = own(keyWords, parent)
  if (family) return wordFor(family, key)
  const entries = own(keyLists, parent)
  if (entries) return entries.label(context, key)
  if (anonymous.includes(parent) && depth === 1) return thingName(context, parent, value)
  const isHolder = !isLast && (own(keyWords, key) || own(keyLists, key) || anonymous.includes(key))
  return isHolder ? undefined : wordFor('field', key)
}

/** "Rapière, bonus magique" */
export const nameField = fieldNamer<Redon>((steps, context) => ({
  list: steps.flatMap((step, depth) => stepName(context, step, depth) ?? []),
}))

export const entriesNamed: SheetRules<Redon>['entriesNamed'] = ({ training }) => [
  { path: ['training', 'moves'], list: moves, ids: training.moves },
  { path: ['training', 'sequences'], list: sequences, ids: training.sequences },
]

/** Players keep their description, belongings and counters up to date; the figures of the game are the GM's. */
export const playerMayEdit = editableFields([
  'name',
  'sex',
  'age',
  'alignment',
  'weightKg',
  'favouredHand',
  'belongings',
  'helmet',
  'purse',
  'karma',
  'astralEnergy',
])
