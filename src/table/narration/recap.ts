import type { EntryView } from '../protocol.ts'
import type { Translator } from '../words.ts'
import { highlightsOf, type Roles } from './highlights.ts'
import { markups } from './markup.ts'
import type { Narrated } from './narrate.ts'
import { entryText, type RecapOptions } from './retell.ts'

interface OpeningOptions {
  /** Opens with the places, people met, finds, wounds, deaths, experience and remarkable rolls. */
  highlights?: boolean
  /** Each character's role, by id, for the highlights. */
  roles?: Roles
}

/** A stretch of the log, to paste elsewhere. What was undone or cancelled is left out. */
export function recap(
  game: Narrated,
  t: Translator,
  entries: readonly EntryView[],
  options: RecapOptions & OpeningOptions = {},
): string {
  const footnotes = new Set<string>()
  const told = entries
    .filter(({ undone, kind }) => !undone && kind !== 'notice')
    .map((entry) => entryText(game, t, entry, { ...options, footnotes }))
  const { escape: safe, strong, list } = markups[options.format ?? 'text']
  const highlights = options.highlights ? highlightsOf(game, t, entries, options.roles).map(safe) : []
  const opening =
    highlights.length > 0 ? [`${strong(t('highlights.title'))}\n${list(highlights)}`, strong(t('highlights.log'))] : []
  return [...opening, ...told, ...[...footnotes].map(safe)].filter(Boolean).join('\n\n')
}
