// What an import brings into a campaign, wherever it was read from.
import * as z from 'zod'
import type { Content } from '../../engine/rules/content.ts'
import { type Id, idSchema, nameSchema } from '../../engine/state.ts'
import { maxTextLength } from '../campaign/notebook/notebook.ts'
import { maxPageLength, maxPages } from '../story/page.ts'

/** Names a thing in its source, so that importing it again finds it. It must differ from one source to another. */
const key = z.string().min(1).max(1000)

const character = z.strictObject({
  key,
  /** With its name and role. A whole sheet, or the fields that differ from the template's. */
  sheet: z.record(z.string(), z.unknown()),
  template: idSchema.optional(),
  notes: z.string().max(maxTextLength).optional(),
  /** Each puts a value in a record of the sheet, under the id of the character of this key, if the campaign has them. */
  links: z
    .array(z.strictObject({ field: idSchema, key, value: idSchema }))
    .max(500)
    .optional(),
})

const page = z.strictObject({
  key,
  title: nameSchema,
  text: z.string().max(maxPageLength),
  /** Otherwise the text is Markdown. */
  plain: z.literal(true).optional(),
  /** The key of the page that it stands under. */
  parent: key.optional(),
  /** Its rank among the pages under the same parent. By default, that of the list. */
  order: z.number().optional(),
})

export type BundledCharacter = z.output<typeof character>
export type BundledPage = z.output<typeof page>

function hasUniqueKeys(things: readonly { key: string }[]): boolean {
  return new Set(things.map(({ key }) => key)).size === things.length
}

export const bundledCharacters = z.array(character).max(500).refine(hasUniqueKeys, 'keyTwice')
export const bundledPages = z.array(page).max(maxPages.gm).refine(hasUniqueKeys, 'keyTwice')

export interface Bundle {
  /** An entry's id is its key, and stays its id in the campaign, since sheets name it. */
  content: Content
  characters: BundledCharacter[]
  pages: BundledPage[]
}

export interface BundleOptions {
  /** What the GM's log calls it. */
  name?: string | undefined
  /** The campaign's page under which the bundle's top pages go. */
  parent?: Id | undefined
}

/** `kept`: it differs from the bundle's only where the GM has changed it. `same`: it does not differ. */
export type Fate = 'added' | 'updated' | 'kept' | 'same'

export interface ImportedThing {
  /** `page`, `character`, or the kind of a list. */
  kind: string
  key: string
  /** In the campaign. */
  id: Id
  /** Empty for one of the game's own entries. */
  name: string
  fate: Fate
}

export interface ImportResult {
  counts: Record<Fate, number>
  /** Pages come first, in reading order. */
  things: ImportedThing[]
}
