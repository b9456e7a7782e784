import { isRecord } from '../../../engine/data.ts'
import { editableFields, fieldNamer, givenName, type Step } from '../../../engine/rules/fields.ts'
import type { Label } from '../../../engine/words/label.ts'
import { spells } from '../content/spells.ts'
import { skills } from '../content/tables.ts'
import { belongingLabel } from '../gear/gear.ts'
import { effectLabel } from '../health/hazards.ts'
import type { Context, SansDes } from '../types.ts'
import { wordFor } from '../words.ts'
import { characteristics } from './characteristics.ts'

/** Worded by `field.<name>`. Any other is shown as it was typed. */
const fieldNames = [
  ...['name', 'role', 'hidden', 'revealed', 'people', 'background', 'characteristics', 'belongings', 'inHand'],
  ...['spells', 'wounds', 'bruises', 'mana', 'exhausted', 'tended', 'dead', 'activity', 'since', 'hoursRested'],
  ...['airless', 'effects', 'conditions', 'insights', 'count', 'weapon', 'armour', 'weight', 'stowed', 'hazard'],
  ...['damage', 'turns', 'next', 'outcome', 'note', 'turn', 'turnBegan', 'stalemate', 'powerless', 'fighters'],
  ...['side', 'intention', 'declared', 'modifier', 'pursues', 'skills', 'experience', 'purse'],
]

function plain({ key }: Pick<Step, 'key'>): Label {
  if (characteristics.some((id) => id === key)) return wordFor('score', key)
  return fieldNames.includes(key) ? wordFor('field', key) : { text: key }
}

function memberName(context: Context, { key, parent, value }: Step): Label | undefined {
  const texts = Object.entries(isRecord(value) ? value : {}).filter(([, field]) => typeof field === 'string')
  if (parent === 'belongings') return belongingLabel(context, Object.fromEntries(texts))
  if (parent === 'effects') return effectLabel(context, Object.fromEntries(texts))
  if (parent === 'spells') return spells.label(context, key)
  if (parent === 'skills') return skills.label(context, key)
  if (parent === 'conditions') return givenName(value) ?? plain({ key: parent })
  return ['insights', 'fighters'].includes(parent) ? plain({ key: parent }) : undefined
}

/** "Cotte de mailles, poids" */
export const nameField = fieldNamer<SansDes>((steps, context) => {
  const [first = { key: '' }, second, ...rest] = steps
  if (!second) return plain(first)
  if (first.key === 'characteristics') return plain(second)
  const member = memberName(context, second)
  return { list: member ? [member, ...rest.map(plain)] : steps.map(plain) }
})

/** Players keep their story and their belongings up to date; the figures of the game are the GM's. */
export const playerMayEdit = editableFields(['name', 'people', 'background', 'belongings'])
