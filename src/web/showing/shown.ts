import { entitiesOfKind } from '../../engine/entities.ts'
import { isAmong } from '../../table/campaign/seats/seats.ts'
import { openTextOf, shortened } from '../../table/showing/passages.ts'
import type { ShownPart } from '../../table/showing/shown.ts'
import type { TableClient } from '../core/table.ts'
import type { Translator } from './words.ts'

/** The word is the same in both languages. */
const untitledPicture = 'Image'

/** A passage that has no title goes by its first words. */
export function titleOf({ title, content }: ShownPart): string {
  const opening =
    !title && content.kind === 'passage' && shortened(openTextOf(content.blocks).replaceAll('\n', ' '), 48)
  return title || opening || untitledPicture
}

/** Newest first. */
export function shownParts({ entities }: Pick<TableClient, 'entities'>): ShownPart[] {
  return entitiesOfKind(entities, 'shown').sort((a, b) => b.latest.sentAt - a.latest.sentAt)
}

/** What this seat has been shown or, for the GM, has shown. Newest first, and each with a title. */
export function shownOf(table: Pick<TableClient, 'entities'>): ShownPart[] {
  return shownParts(table).map((shown) => ({ ...shown, title: titleOf(shown) }))
}

export function lastShownToAll(table: Pick<TableClient, 'entities'>): ShownPart | undefined {
  const open = shownParts(table).filter(({ toAllAt }) => toAllAt !== undefined)
  return open.sort((a, b) => (b.toAllAt ?? 0) - (a.toAllAt ?? 0))[0]
}

/** For the GM: “Shown to Léa and Noé”. */
export function audienceText({ seats, groups }: TableClient, t: Translator, { audience }: ShownPart): string {
  if (!audience) return t('showing.shown.all')
  const people = seats.filter((seat) => seat.role !== 'gm' && isAmong(seat, audience))
  const names = [...groups.filter(({ id }) => audience.includes(id)), ...people].map(({ name }) => name)
  if (names.length === 0) return t('showing.shown.gone')
  return t('showing.shown.some', { names: new Intl.ListFormat(t.language).format(names) })
}
