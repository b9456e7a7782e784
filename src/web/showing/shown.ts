import { entitiesOfKind } from '../../engine/entities.ts'
import { isAmong } from '../../table/campaign/seats/seats.ts'
import type { ShownHead } from '../../table/views/heads.ts'
import type { TableClient } from '../core/table.ts'
import type { Translator } from './words.ts'

/** The word is the same in both languages. */
const untitledPicture = 'Image'

export function titleOf({ title }: Pick<ShownHead, 'title'>): string {
  return title || untitledPicture
}

/** Every passage of a page has a button, and each asks at every change of the table. */
const sorted = new WeakMap<object, ShownHead[]>()

/** What this seat has been shown or, for the GM, has shown. Newest first. They come with the want `shownHead:`. */
export function shownOf({ entities }: Pick<TableClient, 'entities'>): readonly ShownHead[] {
  const heads = sorted.get(entities) ?? entitiesOfKind(entities, 'shownHead').sort((a, b) => b.sentAt - a.sentAt)
  sorted.set(entities, heads)
  return heads
}

/** For the GM: “Shown to Léa and Noé”. */
export function audienceText(
  { seats, groups }: TableClient,
  t: Translator,
  { audience }: Pick<ShownHead, 'audience'>,
): string {
  if (!audience) return t('showing.shown.all')
  const people = seats.filter((seat) => seat.role !== 'gm' && isAmong(seat, audience))
  const names = [...groups.filter(({ id }) => audience.includes(id)), ...people].map(({ name }) => name)
  if (names.length === 0) return t('showing.shown.gone')
  return t('showing.shown.some', { names: new Intl.ListFormat(t.language).format(names) })
}
