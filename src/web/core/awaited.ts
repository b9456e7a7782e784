import type { Translator } from '../words.ts'
import type { TableClient } from './table.ts'

/** Whom the table is waiting for: `null` is the GM. */
export function awaitedAt(table: TableClient): (string | null)[] {
  const [fight] = table.fights
  if (table.pendings.length > 0 || !fight) return table.pendings.flatMap(({ awaited }) => awaited)
  const awaited = table.awaitedIn(fight)
  return awaited.length === 0
    ? [null]
    : awaited.map((id) => (table.holder(id) ? (table.characterView(id)?.name ?? null) : null))
}

export function namesOf(t: Translator, names: readonly (string | null)[]): string {
  return new Intl.ListFormat(t.language).format(new Set(names.map((name) => name ?? t('seat.gm'))))
}
