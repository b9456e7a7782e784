/** Stored data of an earlier version. Today's types do not describe it. */
export type Fields = Record<string, unknown>

/**
 * Brings stored data from one version to the next. Each function changes what it is given in place.
 *
 * A template, a file or a scene may list only some fields, and one that was written by hand may name no version.
 * So a function changes only the fields that it finds in their old form, and leaves defaults to the schemas.
 * A released step never changes.
 */
export interface Upgrade {
  /** Also those who are offstage, and templates. */
  character?(sheet: Fields): void
  fight?(fight: Fields): void
  world?(world: Fields): void
  settings?(settings: Fields): void
  /** The entries of each content list, by its kind. */
  content?: Record<string, (entry: Fields) => void>
  /** A thing in the party's stash. */
  thing?(thing: Fields): void
  /** A character in the making. */
  draft?(draft: Fields): void
  /** A command that waits for an answer, or that a scene lists. Sheets in the table's commands go through `character`. */
  call?(call: { type: string; args: Fields }): void
  /** An event in the journal. */
  event?(event: Fields): void
  /** For the table's steps: any entity. It gives the new value. */
  entity?(key: string, value: unknown): unknown
  /** Earlier actions could not be undone rightly, so undo refuses them. */
  blocksUndo?: true
}
