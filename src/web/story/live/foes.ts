import type { Character, Id } from '../../../engine/state.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import type { TableArgs } from '../../../table/running/dispatch.ts'
import type { FoeLine } from '../../../table/story/encounter.ts'
import type { Named } from '../../../table/story/names.ts'
import type { TableClient } from '../../core/table.ts'
import { numbered } from '../../core/text.ts'
import type { Translator } from '../words.ts'

/** A line of an encounter, once its name is known. */
export interface Foe {
  name: string
  count: number
  sheet: Record<string, unknown>
  named?: Named
  /** They exist already. Any more of them are copies. */
  id?: Id
  /** They exist by name alone, and `sheet` is their stat block. */
  needsFigures?: true
}

function sheetNamed({ view }: TableClient, id: Id): Character | undefined {
  return view[`character:${id}`] ?? view[`away:${id}`]?.character
}

export function foeOf(
  table: TableClient,
  t: Translator,
  named: Named | undefined,
  { count, alias }: Pick<FoeLine, 'count' | 'alias'>,
): Foe | undefined {
  if (named?.type === 'character') {
    const character = sheetNamed(table, named.id)
    return character && { name: character.name, count, sheet: { ...character }, named, id: character.id }
  }
  if (named?.type !== 'entry') return undefined
  const list = listsOf(table.game).find(({ kind }) => kind === named.kind)
  const entry = list?.get(table, named.id)
  if (!list?.sheetOf || !entry) return undefined
  return { name: alias ?? t(list.label(table, named.id)), count, sheet: { ...list.sheetOf(entry) }, named }
}

/** Each of them, numbered after those whom the table has already met. */
export function arrivalsOf({ roster }: TableClient, foes: readonly Foe[]): TableArgs['startEncounter']['foes'] {
  const taken = roster.map(({ name }) => name)
  return foes.flatMap(({ name, count, sheet, id, needsFigures }) => {
    const existing = id === undefined || count === 0 ? [] : [{ id, ...(needsFigures && { figures: sheet }) }]
    const names = numbered(name.slice(0, 70), count - existing.length, taken)
    taken.push(...names)
    return [...existing, ...names.map((name) => ({ name, sheet }))]
  })
}
