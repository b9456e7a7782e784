import * as z from 'zod'
import { type ContentList, contentList } from '../../../engine/rules/content.ts'
import { maxCoins, nameSchema } from '../../../engine/state.ts'

/** What the rules know nothing of, but the story does: a letter, a key, a ring. */
export const things: ContentList<{ name?: string | undefined; price?: number | undefined }> = contentList({
  kind: 'thing',
  rule: '',
  schema: z.strictObject({ name: nameSchema.optional(), price: z.int().min(0).max(maxCoins).optional() }),
  entries: {},
})
