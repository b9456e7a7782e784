import { own } from '../../../engine/data.ts'
import type { Path } from '../../../engine/parse.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { skills, spells } from '../content.ts'
import { belongingLabel } from '../gear/gear.ts'
import { effectLabel } from '../health/hazards.ts'
import type { Context } from '../types.ts'
import { characteristics } from './characteristics.ts'
import type { Character } from './sheet.ts'

/** Worded by `field.<name>`. Any other is shown as it was typed. */
export const fieldNames = [
  ...['name', 'role', 'hidden', 'revealed', 'people', 'background', 'characteristics', 'belongings', 'inHand'],
  ...['spells', 'wounds', 'bruises', 'mana', 'exhausted', 'tended', 'dead', 'activity', 'since', 'hoursRested'],
  ...['airless', 'effects', 'conditions', 'insights', 'count', 'weapon', 'armour', 'weight', 'stowed', 'hazard'],
  ...['damage', 'turns', 'next', 'outcome', 'note', 'turn', 'turnBegan', 'stalemate', 'powerless', 'fighters'],
  ...['side', 'intention', 'declared', 'modifier', 'pursues', 'skills', 'experience'],
]

function plain(key: string): Label {
  if (characteristics.some((id) => id === key)) return word(`score.${key}`)
  return fieldNames.includes(key) ? word(`field.${key}`) : { text: key }
}

/** The entity may be a faulty draft of a sheet, so nothing in it is taken for granted. */
function memberName(context: Context, sheet: Partial<Character>, collection: string, id: string): Label | undefined {
  const member = own(
    (own(sheet as Record<string, Record<string, object>>, collection) ?? {}) as Record<string, object>,
    id,
  )
  const given = Object.fromEntries(Object.entries(member ?? {}).filter(([, value]) => typeof value === 'string'))
  if (collection === 'belongings') return belongingLabel(context, given)
  if (collection === 'effects') return effectLabel(context, given)
  if (collection === 'spells') return spells.label(context, id)
  if (collection === 'skills') return skills.label(context, id)
  if (collection === 'conditions' && given.name) return { text: given.name }
  return ['conditions', 'insights', 'fighters'].includes(collection) ? plain(collection) : undefined
}

/** "Cotte de mailles, poids" */
export function nameField(entity: unknown, path: Path, context: Context): Label {
  const [first = '', second, ...rest] = path
  if (second === undefined) return plain(first)
  if (first === 'characteristics') return plain(second)
  const member = memberName(context, entity as Partial<Character>, first, second)
  return { list: member ? [member, ...rest.map(plain)] : path.map(plain) }
}

/** Players keep their story and their belongings up to date; the figures of the game are the GM's. */
export function playerMayEdit([field = '']: Path): boolean {
  return ['name', 'people', 'background', 'belongings'].includes(field)
}
