import * as z from 'zod'
import { idSchema } from '../../engine/state.ts'
import type { Block, Inline } from '../story/blocks.ts'
import type { Picture } from './picture.ts'
import type { Shown } from './shown.ts'

const hash = z.string().regex(/^[0-9a-f]{64}$/)
const dimensions = { width: z.int().positive(), height: z.int().positive() }
const share = z.number().min(0).max(1)

export const spotFields = { x: share, y: share }

// The kinds that `forPlayers` gives, and no other.
const inlines: z.ZodType<Inline[]> = z.lazy(() =>
  z.array(
    z.union([
      z.string(),
      z.discriminatedUnion('type', [
        z.object({ type: z.enum(['emphasis', 'strong', 'struck']), inlines }),
        z.object({ type: z.literal('code'), text: z.string() }),
        z.object({ type: z.literal('break') }),
        z.object({ type: z.literal('link'), address: z.string(), inlines }),
        z.object({ type: z.literal('picture'), file: hash, caption: z.string() }),
      ]),
    ]),
  ),
)

const blocks: z.ZodType<Block[]> = z.lazy(() =>
  z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('heading'), level: z.int(), inlines }),
      z.object({ type: z.literal('paragraph'), inlines }),
      z.object({ type: z.literal('list'), start: z.int().nullable(), items: z.array(blocks) }),
      z.object({ type: z.literal('quote'), blocks }),
      z.object({ type: z.enum(['read', 'note']), title: z.string(), blocks, line: z.int() }),
      z.object({
        type: z.literal('table'),
        alignments: z.array(z.enum(['left', 'center', 'right'])),
        head: z.array(inlines),
        rows: z.array(z.array(inlines)),
      }),
      z.object({ type: z.enum(['plain', 'code']), text: z.string() }),
      z.object({ type: z.literal('rule') }),
    ]),
  ),
)

const marker = z.looseObject({
  id: idSchema,
  ...spotFields,
  who: idSchema.optional(),
  label: z.string().optional(),
  hidden: z.boolean(),
})

const shown: z.ZodType<Shown> = z.looseObject({
  id: idSchema,
  title: z.string(),
  content: z.discriminatedUnion('kind', [
    z.looseObject({ kind: z.literal('picture'), hash, ...dimensions }),
    z.looseObject({ kind: z.enum(['page', 'passage']), blocks }),
  ]),
  source: z.looseObject({ page: idSchema, line: z.int().optional() }).optional(),
  showings: z.array(z.looseObject({ entry: idSchema, audience: z.array(z.string()).nullable(), sentAt: z.number() })),
  markers: z.record(idSchema, marker),
})

const picture: z.ZodType<Picture> = z.looseObject({
  id: idSchema,
  name: z.string(),
  hash,
  size: z.int(),
  ...dimensions,
})

/** What is stored of pictures and of showing, by the kind of entity. */
export const showingSchemas = {
  'picture:': picture,
  'portrait:': z.string().regex(/^(data:image\/(jpeg|png|webp);base64,|[0-9a-f]{64}$)/),
  'shown:': shown,
}
