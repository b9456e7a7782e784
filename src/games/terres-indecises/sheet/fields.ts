import { isRecord, own } from '../../../engine/data.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { editableFields, fieldNamer, givenName } from '../../../engine/rules/fields.ts'
import type { Label } from '../../../engine/words/label.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { armours, slots } from '../content/armour.ts'
import { potions } from '../content/magic.ts'
import { weapons } from '../content/weapons.ts'
import type { Context, TerresIndecises } from '../types.ts'
import { wordFor } from '../words.ts'

const levelLists: Record<string, ContentList> = { characteristics, skills }
const collections = ['weapons', 'belongings', 'ownSkills', 'fighters']

/** A thing goes by its own name, or else by its kind. */
function thingName(context: Context, thing: unknown): Label | undefined {
  const name = givenName(thing)
  if (name || !isRecord(thing)) return name
  if (typeof thing.kind === 'string') return weapons.label(context, thing.kind)
  if (typeof thing.armour === 'string') return armours.label(context, thing.armour)
  return typeof thing.potion === 'string' ? potions.label(context, thing.potion) : undefined
}

/** "Pistolet, coups chargés" */
export const nameField = fieldNamer<TerresIndecises>(([first, member, inner], context) => {
  const whole = wordFor('field', first?.key ?? '')
  if (!member) return whole
  const { key, parent, value } = member
  const list = own(levelLists, parent)
  if (list) return list.get(context, key) ? list.label(context, key) : whole
  if (parent === 'armour' && slots.some((slot) => slot === key)) return { list: [whole, wordFor('slot', key)] }
  if (!collections.includes(parent)) return whole
  const thing = thingName(context, value) ?? whole
  return inner ? { list: [thing, wordFor('field', inner.key)] } : thing
})

/** Players keep their description and their gear up to date; the figures of the game are the GM's. */
export const playerMayEdit = editableFields([
  'name',
  'description',
  'weapons',
  'armour',
  'belongings',
  'purse',
  'activity',
])
