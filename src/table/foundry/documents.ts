// Foundry's documents, whatever held them and whatever the game.
import { isRecord } from '../../engine/data.ts'
import type { Label } from '../../engine/words/label.ts'

export type Data = Record<string, unknown>

/** A compendium, one of a world's collections, or a file that came alone. */
export interface Origin {
  /** For people: a compendium's label, a world's title, a file's name. */
  title: string
  /** The same in every layout. */
  name: string
  kind: 'pack' | 'world' | 'alone'
}

export interface Found {
  data: Data
  origin: Origin
}

export interface Skipped {
  name: string
  /** Foundry's own type or, for what is no document, `file`, `line` or `pack`. */
  type: string
  reason: Label
}

export interface Documents {
  found: Found[]
  skipped: Skipped[]
}

/** On one line, and short enough for a name. */
export function textIn(value: unknown): string {
  return typeof value === 'string'
    ? value
        .normalize()
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .slice(0, 80)
        .trim()
    : ''
}

export function recordsIn(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isRecord) : []
}

/** The list that only this class of document has. */
// biome-ignore format: a table reads best in rows
const listOfClass = {
  Adventure: 'journal', RollTable: 'results', JournalEntry: 'pages', Scene: 'walls', Playlist: 'sounds', Cards: 'cards',
} as const

export type DocumentClass = keyof typeof listOfClass | 'Folder' | 'Macro' | 'ActorOrItem'

/** A file does not say, so the shape tells. */
export function classOf(data: Data): DocumentClass | undefined {
  if (typeof data.name !== 'string') return undefined
  for (const [name, list] of Object.entries(listOfClass)) if (Array.isArray(data[list])) return name as DocumentClass
  if (typeof data.command === 'string') return 'Macro'
  if (typeof data.type !== 'string') return 'content' in data ? 'JournalEntry' : undefined
  if (isRecord(data.system ?? data.data)) return 'ActorOrItem'
  return /^[A-Z]/.test(data.type) ? 'Folder' : undefined
}

/** An adventure is a document that holds others, as a world would. */
export function unpacked({ data, origin }: Found): Found[] {
  if (classOf(data) !== 'Adventure') return [{ data, origin }]
  const inside: Origin = { title: textIn(data.name), name: `${origin.name}/${textIn(data._id)}`, kind: 'world' }
  return ['folders', 'items', 'actors', 'journal', 'tables', 'scenes', 'macros', 'playlists', 'cards'].flatMap((list) =>
    recordsIn(data[list]).map((each) => ({ data: each, origin: inside })),
  )
}
