// A sheet as an entry of a list of foes: a template, a creature.
import { jsonSchemaOf } from '../../engine/json-schema.ts'
import type { ContentEntry, ContentList } from '../../engine/rules/content.ts'
import type { Character } from '../../engine/state.ts'
import { templateOf } from '../campaign/lists/foes.ts'
import type { BuildContext, Warning } from './build.ts'
import { printedRows } from './print.ts'
import { word } from './words.ts'

export function entryOf(
  { game, format, lexicon, context, t }: BuildContext,
  list: ContentList,
  character: Character,
): { entry: ContentEntry | undefined; warnings: Warning[] } {
  const { name } = character
  const fields = { ...character, ...format.entryOf?.(character), name, sheet: templateOf(game, character, false) }
  const { properties = {} } = jsonSchemaOf(list.schema)
  const entry = list.schema.safeParse(
    Object.fromEntries(Object.entries(fields).filter(([key]) => key in properties)),
  ).data
  const stored = entry && game.sheet.schema.safeParse({ ...list.sheetOf?.(entry), id: character.id, name }).data
  if (!stored) return { entry: undefined, warnings: [{ kind: 'refused', message: t(word('block.otherKind')) }] }

  const statementsOf = (sheet: Character): string[] =>
    printedRows(lexicon, t, format.rows(sheet, context)).flatMap(({ items }) => items.map(({ text }) => text))
  const kept = statementsOf(stored)
  const lost = statementsOf(character).filter((text) => !kept.includes(text))
  const warning: Warning = { kind: 'refused', message: t(word('block.notKept', { names: lost.join(', ') })) }
  return { entry, warnings: lost.length > 0 ? [warning] : [] }
}
