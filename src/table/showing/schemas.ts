import * as z from 'zod'
import { idSchema } from '../../engine/state.ts'

const hash = z.string().regex(/^[0-9a-f]{64}$/)
const pixels = z.int().positive()

/** What is stored of pictures, by the kind of entity. */
export const showingSchemas = {
  'picture:': z.looseObject({ id: idSchema, name: z.string(), hash, size: z.int(), width: pixels, height: pixels }),
  'portrait:': z.string().regex(/^(data:image\/(jpeg|png|webp);base64,|[0-9a-f]{64}$)/),
}
