import { isRecord, own } from '../../../engine/data.ts'
import type { Path } from '../../../engine/parse.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { afflictions } from '../content/magic.ts'
import { skills } from '../content/people.ts'
import { moves } from '../content/techniques.ts'
import { nameOf } from '../gear/gear.ts'
import type { Context } from '../types.ts'
import { woundName } from './scores.ts'
import { type Belonging, gearKinds, woundSchema } from './sheet.ts'

/** The records whose keys are words of the game, those whose keys are entries, and those whose keys mean nothing. */
const keyWords: Record<string, string> = { qualities: 'quality', conditions: 'condition', ordeals: 'ordeal' }
const keyLists: Record<string, ContentList> = { skills, uses: skills, afflictions, usedIn: moves }
const anonymous = ['belongings', 'wounds', 'arrows', 'modifiers', 'tending', 'fighters']

/** A thing goes by its own name, or else by its kind. */
function thingName(context: Context, collection: string, thing: unknown): Label {
  const wound = collection === 'wounds' ? woundSchema.safeParse(thing).data : undefined
  if (wound) return woundName(wound)
  if (isRecord(thing) && typeof thing.name === 'string' && thing.name) return { text: thing.name }
  const isGear = isRecord(thing) && typeof thing.type === 'string' && gearKinds.some((kind) => kind === thing.kind)
  return isGear ? nameOf(context, thing as Belonging) : word(`field.${collection}`)
}

/** "Rapière, bonus magique" */
export function nameField(_kind: string, entity: unknown, path: Path, context: Context): Label {
  let value = entity
  const list = path.flatMap((key, index): Label[] => {
    const parent = path[index - 1] ?? ''
    value = isRecord(value) ? own(value, key) : undefined
    if (/^\d+$/.test(key)) return []
    if (own(keyWords, parent)) return [word(`${keyWords[parent]}.${key}`)]
    const entries = own(keyLists, parent)
    if (entries) return [entries.label(context, key)]
    if (anonymous.includes(parent) && index === 1) return [thingName(context, parent, value)]
    const isHolder = index < path.length - 1 && (own(keyWords, key) || own(keyLists, key) || anonymous.includes(key))
    return isHolder ? [] : [word(`field.${key}`)]
  })
  return { list }
}

const playersOwn = [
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
]

/** Players keep their description, belongings and counters up to date; the figures of the game are the GM's. */
export function playerMayEdit([field = '']: Path): boolean {
  return playersOwn.includes(field)
}
