import { isRecord, own } from '../../../engine/data.ts'
import type { Path } from '../../../engine/parse.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { armours, slots } from '../content/armour.ts'
import { potions } from '../content/magic.ts'
import { weapons } from '../content/weapons.ts'
import type { Context } from '../types.ts'

const levelLists: Record<string, ContentList> = { characteristics, skills }
const collections = ['weapons', 'belongings', 'ownSkills', 'fighters']

/** A thing goes by its own name, or else by its kind. */
function thingName(context: Context, thing: unknown): Label | undefined {
  if (!isRecord(thing)) return undefined
  if (typeof thing.name === 'string' && thing.name) return { text: thing.name }
  if (typeof thing.kind === 'string') return weapons.label(context, thing.kind)
  if (typeof thing.armour === 'string') return armours.label(context, thing.armour)
  return typeof thing.potion === 'string' ? potions.label(context, thing.potion) : undefined
}

/** "Pistolet, coups chargés" */
export function nameField(entity: unknown, [field = '', key, inner]: Path, context: Context): Label {
  const whole = word(`field.${field}`)
  if (key === undefined) return whole
  const list = own(levelLists, field)
  if (list) return list.get(context, key) ? list.label(context, key) : whole
  if (field === 'armour' && slots.some((slot) => slot === key)) return { list: [whole, word(`slot.${key}`)] }
  if (!collections.includes(field)) return whole
  const things = isRecord(entity) ? entity[field] : undefined
  const thing = thingName(context, isRecord(things) ? own(things, key) : undefined) ?? whole
  return inner === undefined ? thing : { list: [thing, word(`field.${inner}`)] }
}

const playersOwn = ['name', 'description', 'weapons', 'armour', 'belongings', 'purse', 'activity']

/** Players keep their description and their gear up to date; the figures of the game are the GM's. */
export function playerMayEdit([field = '']: Path): boolean {
  return playersOwn.includes(field)
}
