import * as z from 'zod'
import type { GameBasics } from '../../../engine/game.ts'
import type { Content } from '../../../engine/rules/content.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { maxTextLength } from '../notebook/notebook.ts'
import { listsOf } from './lists.ts'

export const prose = z.string().max(maxTextLength)

export function contentSchema(game: GameBasics): z.ZodType<Content> {
  const lists = listsOf(game).map((list) => {
    const change = z.strictObject({
      entry: list.schema.optional(),
      retired: z.literal(true).optional(),
      description: prose.optional(),
      secret: prose.optional(),
      trueName: nameSchema.optional(),
      backstage: z.literal(true).optional(),
    })
    return [list.kind, z.record(idSchema, change).optional()]
  })
  return z.strictObject(Object.fromEntries(lists)) as z.ZodType<Content>
}
