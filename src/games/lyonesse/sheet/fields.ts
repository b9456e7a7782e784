import { isRecord } from '../../../engine/data.ts'
import type { Path } from '../../../engine/parse.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { spells } from '../content/spells.ts'
import type { Context } from '../types.ts'

const keyedByEntry: Record<string, ContentList> = { aptitudes, resources, spells }
const keyedById = ['wounds', 'afterEffects', 'belongings', 'poisons', 'fighters', 'pairs', 'hits']

const named = new Set([
  ...Object.keys(keyedByEntry),
  ...keyedById,
  ...'name role hidden revealed nationality background trade kind age ageless birthday rank ticks pool study'.split(
    ' ',
  ),
  ...'magic level memorised equipment main off armour missiles disarmed count status outUntil value healing'.split(' '),
  ...'days endsAt careTried afterEffectsPending afterEffectsOwed text aptitude penalty fire breath'.split(' '),
  ...'purse cause round side fled apart tense'.split(' '),
])

/** "Épée, coches". A field that has no name of its own is shown as written. */
export function nameField(entity: unknown, path: Path, context: Context): Label {
  let value = entity
  const list = path.flatMap((key, index): Label[] => {
    value = isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined
    const parent = path[index - 1] ?? ''
    if (Object.hasOwn(keyedByEntry, parent)) {
      const entries = keyedByEntry[parent] as ContentList
      return [entries.get(context, key) ? entries.label(context, key) : { text: key }]
    }
    if (keyedById.includes(parent)) return isRecord(value) && value.name ? [{ text: String(value.name) }] : []
    if (Object.hasOwn(keyedByEntry, key) && index < path.length - 1) return []
    return [named.has(key) ? word(`field.${key}`) : { text: key }]
  })
  return { list }
}

const playersOwn = ['name', 'nationality', 'equipment', 'belongings']

/** Players keep their description and their belongings up to date; the figures of the game are the GM's. */
export function playerMayEdit([field = '', part]: Path): boolean {
  return playersOwn.includes(field) || (field === 'trade' && part === 'name')
}
