// What a game must tell of its system in Foundry VTT. The files that hold the documents are the table's: `table/foundry`.
import type { Character, Id } from '../state.ts'
import type { Label } from '../words/label.ts'
import type { Catalogue, Language } from '../words/translate.ts'

/** In Markdown: for whoever may see the thing, and for the GM alone. */
export interface Texts {
  description: string
  secret: string
}

export interface FoundryTools {
  readHtml(html: string): Texts
  /** Words a caption that goes into a text, in the GM's language. */
  say(label: Label): string
}

/** An actor or an item. */
export interface FoundryDocument {
  data: Record<string, unknown>
  /** The name of its compendium. A world's own documents have none, nor has one that was exported alone. */
  pack: string | undefined
  /** Someone other than the GM owns it. */
  hasPlayer: boolean
  /** By id, the documents of its world, which it may name. A compendium's has none. */
  world: ReadonlyMap<unknown, Pick<FoundryDocument, 'data' | 'hasPlayer'>>
}

export interface MappedEntry extends Texts {
  as: 'entry'
  list: string
  name: string
  /** That of the game's own entry which it matches, or one that other entries name it by. */
  id?: Id | undefined
  /** Tells apart the entries that one document makes in one list. */
  variant?: string
  /** Left out where the game's own entry has the same figures. */
  entry?: object | undefined
}

/** A record of the sheet, `field`, holds this value under the id that another actor gets in the campaign. */
export interface MappedLink {
  field: string
  actor: string
  value: string
}

export type MappedPart =
  | MappedEntry
  | (Texts & { as: 'character'; character: Character; links?: MappedLink[] })
  | (Texts & { as: 'page'; name: string })

export interface Mapped {
  /** A list's kind, worded by `content.<kind>`, or else any word that `foundry.kind.<kind>` names. */
  kind: string
  parts: MappedPart[]
  /** Entries that its parts name, to be added unless a document of their own brings them. */
  needs: MappedEntry[]
  warnings: Label[]
}

export interface FoundrySystem {
  /** Whether a manifest that names this system is for the game. */
  isNamed(system: string): boolean
  /** Refuses, with the reason, a document that has no place in a campaign. */
  map(document: FoundryDocument, tools: FoundryTools): Mapped
}

export interface FoundrySupport {
  /** The game's preset that plays as the system does. An import offers it. */
  preset?: string
  system(): Promise<FoundrySystem>
  /** What its readers report. A page fetches it only to import. */
  wording(language: Language): Promise<Catalogue>
}
