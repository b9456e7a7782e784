import { isRecord } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import { editableFields, fieldNamer, givenName, type Step } from '../../../engine/rules/fields.ts'
import type { Label } from '../../../engine/words/label.ts'
import { nameOf } from '../gear/belongings.ts'
import { ailmentList } from '../health/ailment-list.ts'
import { spellList } from '../magic/spells/spells.ts'
import { dayName } from '../time/calendar.ts'
import type { ReveDeDragon } from '../types.ts'
import { word, wordFor } from '../words.ts'
import { characteristics } from './characteristics.ts'
import { skillList } from './own-skills.ts'
import { isSkill } from './skills.ts'

const familyOf: Record<string, Parameters<typeof nameOf>[0]> = {
  weapons: 'weapon',
  items: 'item',
  skills: 'skill',
  spareArmour: 'armour',
}

/** A thing goes by its own name, or else by its kind or grade. */
function thingName(collection: string, thing: unknown): Label | undefined {
  const name = givenName(thing)
  if (name || !isRecord(thing)) return name
  if (collection === 'wounds') return word('wound.named', { grade: String(thing.grade) })
  const family = familyOf[collection]
  const [kind, entry] = [thing.kind, thing.entry].map((each) => (typeof each === 'string' ? each : undefined))
  return family && (kind ?? entry) ? nameOf(family, { kind: kind ?? null, name: null, entry }) : undefined
}

const collections = [...Object.keys(familyOf), 'wounds', 'tasks', 'modifiers', 'fighters', 'marks', 'potions']

const byScore = ['characteristics', 'unassignedXp']
const bySkill = ['skills', 'xp', 'archetype', 'spellXp']

/** A field's name stops at these: the keys inside would tell a reader nothing more. */
const namedWhole = [
  'acts',
  'cells',
  'signs',
  'studies',
  'meditations',
  'holds',
  'possessions',
  'retinue',
  'eaten',
  'growth',
  'attuned',
  'lost',
  'reserves',
  'bonuses',
  'remedies',
  'visit',
  'cast',
  'encounter',
]

function stepName(context: Context, { key, parent, value }: Step): Label | undefined {
  if (parent === 'spells' && isRecord(value) && value.own) return thingName(parent, value.own)
  if (parent === 'spells') return spellList.label(context, key)
  if (parent === 'ownSkills') return skillList.label(context, key)
  if (parent === 'ailments') return ailmentList.label(context, key)
  if (parent === 'stars' || parent === 'readings') return dayName(Number(key) || 0)
  const isScore = parent === 'xp' ? characteristics.some((id) => id === key) : byScore.includes(parent)
  if (isScore) return wordFor('score', key)
  if (bySkill.includes(parent) && isSkill(key) && !isRecord(value)) return word(`skill.${key}`)
  if (collections.includes(parent)) return thingName(parent, value) ?? wordFor('field', parent)
  if (key === 'kind' && !parent) return word('field.characterKind')
  if (key === 'characteristics' || key === 'ownSkills' || collections.includes(key)) return undefined
  return wordFor('field', key)
}

/** "Épée dragonne, résistance" */
export const nameField = fieldNamer<ReveDeDragon>((steps, context) => {
  const last = steps.findIndex(({ key }) => namedWhole.includes(key))
  const list = steps.slice(0, last < 0 ? undefined : last + 1).flatMap((step) => stepName(context, step) ?? [])
  return list.length > 0 ? { list } : wordFor('field', steps[0]?.key ?? '')
})

/** Players keep their description and their belongings up to date; the figures of the game are the GM's. */
export const playerMayEdit = editableFields([
  'name',
  'age',
  'height',
  'weight',
  'handedness',
  'weapons',
  'hands',
  'armour',
  'spareArmour',
  'items',
  'purse',
])
