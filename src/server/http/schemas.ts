import * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import { parse } from '../../engine/parse.ts'
import { idSchema, nameSchema } from '../../engine/state.ts'
import { languages } from '../../engine/words/translate.ts'
import type { Want } from '../../table/protocol.ts'
import type { Routes } from '../../table/routes.ts'
import { spotFields } from '../../table/showing/schemas.ts'

const game = z.string().max(60)

const emptyCampaign = z.strictObject({
  game,
  name: nameSchema,
  listsOf: idSchema.optional(),
  settings: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])).optional(),
})

/** Not a union, whose refusal would not name the faulty field. */
export function newCampaignIn(body: unknown): Routes['POST campaigns']['body'] {
  if (isRecord(body) && 'adventure' in body) return parse(z.strictObject({ game, adventure: z.enum(languages) }), body)
  if (isRecord(body) && 'example' in body) return parse(z.strictObject({ game, example: z.enum(languages) }), body)
  return parse(emptyCampaign, body)
}

export const newPicture = z.object({ name: z.string().max(1000).default('') })
export const networkChange = z.strictObject({ open: z.boolean() })

const messageId = z.string().regex(/^[ -~]{1,100}$/)

const seen = z
  .strictObject({
    fights: z.record(idSchema, z.string().max(200)),
    time: z.number(),
    ahead: z.number(),
    redo: idSchema,
    prompts: z.array(z.string()),
  })
  .partial()

/** Enough of a bad message to answer it. */
export const identified = z.object({ id: messageId })

export const clientMessage = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: z.string(), lean: z.boolean().optional() }),
  z.strictObject({
    type: z.literal('command'),
    id: messageId,
    // The table checks the arguments against the command's own schema.
    command: z.strictObject({ type: z.string().max(60), args: z.unknown().optional() }),
    seen: seen.optional(),
  }),
  z.strictObject({
    type: z.literal('query'),
    id: messageId,
    // The table checks it.
    query: z.unknown(),
  }),
  // One that names nothing brings nothing.
  z.strictObject({ type: z.literal('want'), wants: z.array(z.string().max(200).pipe(z.custom<Want>())).max(5000) }),
  z.strictObject({ type: z.literal('point'), shown: idSchema, ...spotFields }),
  z.strictObject({ type: z.literal('ping') }),
])

export type Received = z.output<typeof clientMessage>
