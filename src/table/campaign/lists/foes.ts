import * as z from 'zod'
import type { GameBasics } from '../../../engine/game.ts'
import { type ContentList, contentList } from '../../../engine/rules/content.ts'
import { type Character, idSchema, nameSchema } from '../../../engine/state.ts'

const name = nameSchema.optional()

interface Template {
  name?: string | undefined
  sheet: Record<string, unknown>
}

/** What the GM prepares between evenings. */
export interface FoeLists {
  /** The game's own templates, and the sheets that the GM has saved. */
  templates: ContentList<Template>
  encounters: ContentList<{ name?: string | undefined; foes: { template: string; count: number }[]; hidden: boolean }>
}

/** A character's sheet, as a template holds it. */
export function templateOf(game: GameBasics, character: Character, isRested: boolean): Template['sheet'] {
  const { house } = character
  const left = ['id', 'name', 'tagline', 'figureless', ...((isRested && game.sheet.transient) || [])]
  const sheet = { ...character, ...(isRested && house && { house: { ...house, conditions: {} } }) }
  return Object.fromEntries(Object.entries(sheet).filter(([field]) => !left.includes(field)))
}

export function foeListsOf({ sheet }: GameBasics): FoeLists {
  const isSheet = (fields: object): boolean => sheet.schema.safeParse({ ...fields, id: 'x', name: 'x' }).success
  const list = { rule: '', secret: true } as const
  return {
    templates: contentList<Template>({
      ...list,
      kind: 'template',
      sheetOf: ({ sheet }) => sheet,
      schema: z.strictObject({
        name,
        sheet: z
          .record(z.string(), z.unknown())
          .refine(isSheet, 'notASheet')
          .default({ role: 'foe' })
          .meta({ opaque: true }),
      }),
      entries: Object.fromEntries(
        Object.entries(sheet.templates).map(([id, fields]) => [id, { sheet: { ...fields } }]),
      ),
    }),
    encounters: contentList({
      ...list,
      kind: 'preparedEncounter',
      schema: z.strictObject({
        name,
        foes: z
          .array(
            z.strictObject({
              template: idSchema.meta({ among: 'template' }),
              count: z.int().min(1).max(20).default(1),
            }),
          )
          .min(1)
          .max(20),
        hidden: z.boolean().default(false),
      }),
      entries: {},
    }),
  }
}
