import type { Id } from '../../engine/state.ts'
import { type Block, picturesIn } from '../story/blocks.ts'

export const maxShown = 1000
export const maxMarkers = 100

/** A place on a picture, from 0 to 1 of its width and height. */
export interface Spot {
  x: number
  y: number
}

/** It stands for a character, or bears a label. */
export interface Marker extends Spot {
  id: Id
  who?: Id | undefined
  label?: string | undefined
  hidden: boolean
}

export interface ShownPicture {
  kind: 'picture'
  hash: string
  width: number
  height: number
}

/** As it was when last shown, and with nothing of the GM's. Each picture in it is named by its hash. */
export interface ShownText {
  kind: 'page' | 'passage'
  blocks: Block[]
}

/** One time that something was shown. */
export interface Showing {
  /** The entry that it made in the log. */
  entry: Id
  /** Seats and groups, as in an entry. `null` is everyone, even those who come later. */
  audience: Id[] | null
  sentAt: number
}

/** The entity `shown:<id>`. */
export interface Shown {
  id: Id
  /** It may be empty. */
  title: string
  content: ShownPicture | ShownText
  /** Where a text comes from. `line` is where a passage then stood. */
  source?: { page: Id; line?: number | undefined } | undefined
  /** Oldest first. A picture that was taken back has none, and stays for its markers. */
  showings: Showing[]
  markers: Record<Id, Marker>
}

/** What a seat has of it. */
export interface ShownPart extends Pick<Shown, 'id' | 'title' | 'content' | 'source' | 'markers'> {
  /** The latest showing that was for this seat. */
  latest: Pick<Showing, 'entry' | 'sentAt'>
  /** When it was last shown to everyone, if ever. */
  toAllAt?: number
  /** For the GM: all who have it. */
  audience?: Id[] | null
}

export function lastShownToAll(shown: readonly ShownPart[]): ShownPart | undefined {
  const open = shown.filter(({ toAllAt }) => toAllAt !== undefined)
  return open.sort((a, b) => (b.toAllAt ?? 0) - (a.toAllAt ?? 0))[0]
}

export function hashesOf(content: Shown['content']): string[] {
  return content.kind === 'picture' ? [content.hash] : picturesIn(content.blocks)
}
