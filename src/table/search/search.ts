import * as z from 'zod'
import { idSchema } from '../../engine/state.ts'
import { languages } from '../../engine/words/translate.ts'

const shared = {
  /** Every word must be found, whatever its case and accents. */
  text: z.string().max(200),
  limit: z.int().min(1).max(100).default(20),
  /** As for the query `log`. */
  asPlayers: z.boolean().optional(),
  seat: idSchema.optional(),
}

export const searchSchema = z.discriminatedUnion('type', [
  /** Gives a `LogPage` of the latest entries that hold the words in this language, and name `who`. Long ones are abridged. */
  z.strictObject({
    type: z.literal('searchLog'),
    language: z.enum(languages),
    who: idSchema.optional(),
    before: idSchema.optional(),
    ...shared,
  }),
  /** Gives the `PageFound`s where words start like these, best first. A player also finds what they were shown. */
  z.strictObject({ type: z.literal('searchPages'), ...shared }),
])

export type Search = z.input<typeof searchSchema>

export type SearchOf<Type extends Search['type']> = Extract<z.output<typeof searchSchema>, { type: Type }>

/** Called between two steps of a search, which waits for what it gives. It may throw, to end the search. */
export type Pause = () => Promise<void> | undefined
