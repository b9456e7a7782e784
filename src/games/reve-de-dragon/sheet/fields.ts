import { isRecord } from '../../../engine/data.ts'
import type { Path } from '../../../engine/parse.ts'
import type { Context } from '../../../engine/play.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { nameOf } from '../gear/belongings.ts'
import { ailmentList } from '../health/ailments.ts'
import { spellList } from '../magic/spells.ts'
import { dayName } from '../time/calendar.ts'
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
  if (!isRecord(thing)) return undefined
  if (typeof thing.name === 'string' && thing.name) return { text: thing.name }
  if (collection === 'wounds') return word('wound.named', { grade: String(thing.grade) })
  const family = familyOf[collection]
  return typeof thing.kind === 'string' && family ? nameOf(family, { kind: thing.kind, name: null }) : undefined
}

const collections = [
  'weapons',
  'spareArmour',
  'items',
  'skills',
  'wounds',
  'tasks',
  'modifiers',
  'fighters',
  'marks',
  'potions',
]

/** Records whose keys would tell a reader nothing more. */
const wholes = ['growth', 'attuned', 'lost', 'reserves', 'bonuses', 'remedies', 'visit', 'cast', 'encounter']

function segmentName(parent: string | undefined, key: string, value: unknown, context: Context): Label | undefined {
  if (parent === 'spells' && isRecord(value) && value.own) return thingName(parent, value.own)
  if (parent === 'spells') return spellList.label(context, key)
  if (parent === 'ownSkills') return skillList.label(context, key)
  if (parent === 'ailments') return ailmentList.label(context, key)
  if (parent === 'stars' || parent === 'readings') return dayName(Number(key) || 0)
  if (
    parent === 'characteristics' ||
    parent === 'unassignedXp' ||
    (parent === 'xp' && characteristics.some((id) => id === key))
  )
    return word(`score.${key}`)
  if (
    isSkill(key) &&
    !isRecord(value) &&
    (parent === 'skills' || parent === 'xp' || parent === 'archetype' || parent === 'spellXp')
  )
    return word(`skill.${key}`)
  if (parent && collections.includes(parent)) return thingName(parent, value) ?? word(`field.${parent}`)
  if (key === 'characteristics' || key === 'ownSkills' || collections.includes(key)) return undefined
  return word(`field.${key}`)
}

/** "Épée dragonne, résistance" */
export function nameField(entity: unknown, path: Path, context: Context): Label {
  let value = entity
  const last = path.findIndex((key) => wholes.includes(key))
  const list = path.slice(0, last < 0 ? undefined : last + 1).flatMap((key, index) => {
    value = isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined
    return segmentName(path[index - 1], key, value, context) ?? []
  })
  return list.length > 0 ? { list } : word(`field.${path[0]}`)
}

const playersOwn = [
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
]

/** Players keep their description and their belongings up to date; the figures of the game are the GM's. */
export function playerMayEdit([field = '']: Path): boolean {
  return playersOwn.includes(field)
}
