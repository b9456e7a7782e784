// What a stored campaign must look like for a table to open it.
// Fields and kinds that are not named here pass as they are.

import * as z from 'zod'
import { own } from '../engine/data.ts'
import type { Game } from '../engine/game.ts'
import type { Content } from '../engine/rules/content.ts'
import { settingsSchema } from '../engine/rules/settings.ts'
import { idSchema, nameSchema } from '../engine/state.ts'
import { listsOf } from './campaign/lists/lists.ts'
import { diff, withValue } from './journal/changes.ts'
import { Unreadable } from './journal/rebuild.ts'
import { showingSchemas } from './showing/schemas.ts'

const texts = z.array(z.string())
const instant = z.number().min(0).max(8e15)
const fields = z.looseObject({})
const sender = z.looseObject({ seat: z.string(), name: z.string() })
const seat = z.looseObject({
  id: idSchema,
  name: z.string(),
  role: z.enum(['gm', 'player', 'spectator']),
  admitted: z.boolean(),
  characters: texts,
  formerly: texts.optional(),
})
const postMarks = z.array(z.looseObject({ entry: z.string().optional(), revised: texts, begun: texts.optional() }))
const story = {
  events: z.array(z.looseObject({ type: z.string() })),
  cast: z.record(
    z.string(),
    z.looseObject({ name: z.string(), sight: z.enum(['open', 'veiled', 'hidden']), privy: texts.optional() }),
  ),
  privy: texts.optional(),
  reads: texts,
  writes: texts,
}

export const entrySchema = z.looseObject({
  seq: z.int(),
  id: idSchema,
  kind: z.string(),
  command: z.string(),
  by: sender,
  audience: texts.nullable(),
  sentAt: instant,
  time: z.number(),
  ...story,
  changes: z.array(z.looseObject({ path: texts.min(1).max(64) })),
  group: z.int(),
  undone: z.boolean(),
})

export const versionsSchema = z.looseObject({
  table: z.int().min(1),
  game: z.int().min(1),
  undoStopsAt: z.int().optional(),
})

const tableSchemas: Record<string, z.ZodType> = {
  versions: versionsSchema,
  campaign: z.looseObject({ name: nameSchema, game: z.string() }),
  clock: z.looseObject({ now: z.number(), destination: z.number().nullable() }),
  content: z.record(z.string(), z.record(z.string(), z.looseObject({ entry: fields.optional() }))),
  redo: z.array(z.looseObject({ entries: texts, entities: texts })),
  stash: z.looseObject({ purse: z.number(), goods: z.record(z.string(), fields) }),
  groups: z.record(
    z.string(),
    z.looseObject({ id: idSchema, name: z.string(), members: texts, met: texts.optional(), ahead: z.number() }),
  ),
  imported: z.looseObject({
    content: z.record(z.string(), z.record(z.string(), fields)),
    characters: z.record(z.string(), z.looseObject({ key: z.string(), sheet: fields, notes: z.string() })),
    pages: z.record(z.string(), z.looseObject({ text: z.string() })),
  }),
  evenings: z.array(z.looseObject({ id: idSchema, name: z.string(), sentAt: instant, summary: z.string() })),
  handed: z.record(z.string(), texts),
  posts: z.looseObject({ everyone: postMarks, groups: z.record(z.string(), postMarks) }),
  'page:': z.looseObject({
    id: idSchema,
    author: z.string(),
    title: z.string(),
    text: z.string(),
    parent: z.string().optional(),
    order: z.number().optional(),
  }),
  ...showingSchemas,
  'notes:': z.string(),
  'orders:': z.record(z.string(), z.string()),
  'seat:': seat,
  'revoked:': seat,
  'pending:': z.looseObject({
    id: idSchema,
    call: z.looseObject({ type: z.string() }),
    by: sender,
    memory: z.looseObject({
      dice: z.record(z.string(), z.looseObject({ sides: z.int(), faces: z.array(z.int()) })),
      answers: z.record(z.string(), fields),
      ids: texts,
    }),
    given: texts,
    sentAt: z.number(),
    secret: z.boolean(),
    prompts: z.array(z.looseObject({ kind: z.string(), key: z.string() })),
    ...story,
  }),
}

/** `character:aude` is of the kind `character:`, and `clock` of the kind `clock`. */
export function kindOfKey(key: string): string {
  return key.slice(0, key.indexOf(':') + 1) || key
}

/** Nothing, for an entity that is opaque here. */
export function schemaOf(game: Game, key: string): z.ZodType | undefined {
  const kind = kindOfKey(key)
  if (kind === 'settings') return settingsSchema(game.settings)
  if (kind === 'world') return game.world.schema
  if (kind === 'character:') return game.sheet.schema
  if (kind === 'fight:') return game.fight.schema
  if (kind === 'away:')
    return z.looseObject({
      character: game.sheet.schema,
      why: z.string(),
      leftAt: z.number(),
      ahead: z.number().optional(),
    })
  return own(tableSchemas, kind)
}

/** A value out of its bounds or a stray field does no harm, and is no reason to take a character away. */
export function isHarmless({ code }: z.core.$ZodIssue): boolean {
  return ['too_big', 'too_small', 'unrecognized_keys', 'custom'].includes(code)
}

function withDefaults(schema: z.ZodType | undefined, value: unknown): unknown {
  const result = schema?.safeParse(value)
  if (!result) return value
  if (!result.success) return result.error.issues.every(isHarmless) ? value : undefined
  return diff(value, result.data, []).some(({ before }) => before === undefined) ? result.data : value
}

function contentWithDefaults(game: Game, content: Content): unknown {
  let filled: unknown = content
  for (const { kind, schema } of listsOf(game)) {
    for (const [id, { entry }] of Object.entries(content[kind] ?? {})) {
      const whole = entry && withDefaults(schema, entry)
      if (whole && whole !== entry) filled = withValue(filled, [kind, id, 'entry'], whole)
    }
  }
  return filled
}

/** A stored entity, with the default of any field that is newer than it. Nothing, if the rules could not work with it. */
export function usable(game: Game, key: string, value: unknown): unknown {
  const whole = value instanceof Unreadable ? undefined : withDefaults(schemaOf(game, key), value)
  return key === 'content' && whole ? contentWithDefaults(game, whole as Content) : whole
}

/** What no schema sees: copying and comparing are recursive, and a field named `__proto__` is skipped unchecked. */
export function flawOf(value: unknown, depth: number): 'tooDeep' | 'reserved' | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  if (depth === 0) return 'tooDeep'
  if (Object.hasOwn(value, '__proto__')) return 'reserved'
  for (const inner of Object.values(value)) {
    const flaw = flawOf(inner, depth - 1)
    if (flaw) return flaw
  }
  return undefined
}
