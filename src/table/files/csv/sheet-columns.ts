// A template holds a part of a character sheet. It has a column for each value that it gives.
import type { JsonSchema } from '../../../engine/json-schema.ts'
import { settingsSchema } from '../../../engine/rules/settings.ts'
import type { Label } from '../../../engine/words/label.ts'
import { at } from '../../journal/changes.ts'
import { type Choice, type Column, choicesOf, entryChoices, type Source } from './columns.ts'
import { formsUnder, numbered, pathsIn, unnumbered } from './schema.ts'

/** A sheet may write a whole thing as one word or number, `dagger` for a weapon, which its schema does not say. */
const shorthands: JsonSchema[] = [{ type: 'number' }, { type: 'string' }]
const gear = ['weapon', 'missile', 'armour', 'shield', 'potion']

/** Sheets give few hints, but `race` holds a race, `weapons.sword` a weapon, and `belongings.mail.type` some gear. */
function entriesAt(source: Source, [field = '', ...above]: string[]): Choice[] {
  const named = [field, above[0] ?? ''].map((key) => entryChoices(source, key.replace(/s$/, ''))).find(Boolean)
  const isGear = above.includes('belongings') || above.includes('equipment')
  return named ?? (isGear ? gear.flatMap((kind) => entryChoices(source, kind) ?? []) : [])
}

function choicesAt(source: Source, forms: readonly JsonSchema[], path: string[]): Choice[] | undefined {
  const field = path.at(-1) ?? ''
  const family = field === 'role' ? 'csv.role' : field
  const hinted = forms.flatMap((form) => (form.type === 'object' ? [] : (choicesOf(source, form, family) ?? [])))
  const isText = ['name', 'text', 'description', 'notes'].includes(field)
  const holdsId = !isText && forms.some((form) => ['object', 'string'].includes((form.items ?? form).type ?? ''))
  const choices = hinted.length === 0 && holdsId ? entriesAt(source, path.toReversed()) : hinted
  return choices.length > 0 ? choices : undefined
}

/** The column at any path of an entry, if its schema has one. */
export function columnAt(
  source: Source,
  entry: readonly JsonSchema[],
  path: string[],
  label: Label,
): Column | undefined {
  const forms = path.reduce<readonly JsonSchema[]>(formsUnder, entry).filter(({ type }) => type)
  if (path.includes('__proto__')) return undefined
  const column = { path, steps: [{ label }], forms, choices: choicesAt(source, forms, path) }
  if (path[0] !== 'sheet') return forms.length > 0 ? column : undefined
  const isWhole = forms.every(({ type }) => type === 'object' || type === 'null')
  return { ...column, forms: isWhole ? [...forms, ...shorthands] : forms, inSheet: true }
}

/** The columns that these templates need, in the order of the sheet. They are already numbered. */
export function sheetColumns(source: Source, entry: readonly JsonSchema[], rows: readonly unknown[]): Column[] {
  const forms = formsUnder(entry, 'sheet')
  const context = {
    content: source.content,
    settings: settingsSchema(source.game.settings).parse({}),
    clock: { now: 0, destination: null },
  }
  const columns = new Map<string, Column>()
  for (const row of rows) {
    const given = at(row, ['sheet'])
    const sheet = source.game.sheet.schema.safeParse({
      id: 'x',
      name: 'x',
      ...(unnumbered(given, forms) as object),
    }).data
    for (const path of given === undefined ? [] : pathsIn(given)) {
      if (path.length === 0 || columns.has(path.join('.'))) continue
      const nameOf = (field: string[]): Label => source.game.nameField('character', sheet, field, context)
      const column = columnAt(source, entry, ['sheet', ...path], nameOf(path))
      if (column) columns.set(path.join('.'), path[1] ? { ...column, section: nameOf(path.slice(0, 1)) } : column)
    }
  }
  const order = forms.flatMap(({ properties = {} }) => Object.keys(properties))
  return [...columns.values()].sort((a, b) => order.indexOf(a.path[1] ?? '') - order.indexOf(b.path[1] ?? ''))
}

/** Those of a blank sheet and of the game's own templates, which any campaign knows by their words alone. */
export function usualSheetColumns({ game }: Source, entry: readonly JsonSchema[]): Column[] {
  if (formsUnder(entry, 'sheet').length === 0) return []
  const { id: _id, name: _name, ...blank } = game.sheet.schema.parse({ id: 'x', name: 'x' })
  const rows = [...Object.values(game.sheet.templates), blank].map((sheet) => numbered({ sheet }, entry))
  return sheetColumns({ game, content: {} }, entry, rows)
}
