// How an entry comes into play.

import type { Game } from '../../engine/game.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import { inParty } from '../../engine/rules/roles.ts'
import type { Id } from '../../engine/state.ts'
import { listingOf } from '../../table/campaign/lists/listings.ts'
import { entryOfWare, gmWares } from '../../table/campaign/wares.ts'
import { at } from '../../table/journal/changes.ts'
import type { Action } from '../core/forms/actions.ts'
import { field } from '../core/forms/fields.ts'
import { everyone, living, newNames } from '../core/people.ts'
import type { TableClient } from '../core/table.ts'
import type { Translator } from './words.ts'

export interface Chosen {
  table: TableClient
  t: Translator
  list: ContentList
  id: Id
  name: string
  /** The character at hand. */
  focus: Id | undefined
}

const pane = 'library'

export function give(
  game: Game,
  { table, t, list, id, name, focus }: Chosen,
): Action<{ who?: Id; ware?: string; count?: number }> | undefined {
  // The campaign's other entries may be thousands.
  const content = { [list.kind]: { [id]: listingOf(table, list.kind, id) ?? {} } }
  const wares = gmWares(game, { ...table, content }).filter((ware) => {
    const entry = entryOfWare(ware)
    return entry.kind === list.kind && entry.id === id
  })
  const [first] = wares
  if (!first) return undefined
  const takers = everyone(table)
  return {
    pane,
    label: t('library.giveNamed', { name }),
    submit: t('library.give'),
    fields: [
      field.choice('who', t('ui.goods.to'), takers, {
        none: t('stash.name'),
        value: focus,
        spread: takers.length < 16,
      }),
      wares.length > 1 &&
        field.choice(
          'ware',
          t('ui.goods.what'),
          wares.map(({ key, label }) => ({ value: key, label: t(label) })),
        ),
      field.number('count', t('ui.goods.count'), { min: 1, max: 10_000, value: 1 }),
    ],
    command: ({ who, ware = first.key, count }, send) =>
      who ? send('buy', { who, ware, count, price: 0 }) : send('addToStash', { ware, count }),
  }
}

export function teach({ table, t, list, id, name, focus }: Chosen): Action<{ who: Id }> | undefined {
  if (!list.learnt) return undefined
  const { path, as } = list.learnt
  const knownTo = (who: Id): unknown => at(table.character(who), path)
  const pupils = living(table, (seen) => {
    const known = knownTo(seen.id)
    return known !== undefined && !(Array.isArray(known) ? known.includes(id) : at(known, [id]))
  })
  return {
    pane,
    label: t('library.teachNamed', { name }),
    submit: t('library.teach'),
    disabled: pupils.length === 0 && t('library.noPupil'),
    fields: [field.character('who', t('ui.goods.to'), pupils, focus)],
    command({ who }, send) {
      const known = knownTo(who)
      const edit = Array.isArray(known) ? { path, value: [...known, id] } : { path: [...path, id], value: as }
      return send('editCharacter', { who, edits: [edit] })
    },
  }
}

export function bringOn({
  table,
  t,
  list,
  id,
  name,
}: Chosen): Action<{ count?: number; hidden?: boolean; joins?: boolean }> | undefined {
  const entry = list.get(table, id)
  const sheet = entry && list.sheetOf?.(entry)
  if (!sheet) return undefined
  const [fight] = table.fights
  const isFoe = !inParty(table.game.sheet.schema.parse({ ...sheet, id: 'x', name: 'x' }))
  return {
    pane,
    label: t('ui.bringOn.named', { name }),
    submit: t('ui.bringOn'),
    fields: [
      field.number('count', t('ui.add.copies'), { min: 1, max: 20, value: 1 }),
      field.flag('hidden', t('ui.hidden')),
      fight && field.flag('joins', t('ui.add.joins'), { value: isFoe }),
    ],
    command({ count = 1, hidden = false, joins }, send) {
      const names = newNames(table, name, count)
      const characters = names.map((name) => ({ name, hidden, sheet: { ...sheet } }))
      return send('addCharacters', { characters, fight: joins ? fight?.id : undefined })
    },
  }
}
