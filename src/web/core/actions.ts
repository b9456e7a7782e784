import type { ReactNode } from 'react'
import type { CommandCall, Context } from '../../engine/play.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import type { Translator } from '../../engine/words/translate.ts'
import { capitalised } from './text.ts'

export interface Choice<V = string | number> {
  value: V
  label: string
  disabled?: boolean
}

/** One line of a form, already worded. A name with dots (`against.skill`) makes a nested argument. */
export type Field = { name: string; label: string; hint?: string } & (
  | { kind: 'number'; value?: number; min?: number; max?: number; step?: number; signed?: boolean; unit?: string }
  | { kind: 'text'; value?: string | undefined; long?: boolean }
  | { kind: 'flag'; value?: boolean | undefined }
  /** The first option is the default, unless `none` words an empty one. Many drop down, unless `spread`. */
  | { kind: 'choice'; options: Choice[]; value?: string | number | undefined; none?: string; spread?: boolean }
  | { kind: 'several'; options: Choice[]; value?: (string | number)[] }
)

export type Values = Record<string, unknown>

/** Something to do through a generic form, found in its pane and with Ctrl+K. */
export interface Action {
  /** Also the command that it sends with the form's values, unless `command` says otherwise. */
  id: string
  label: string
  help?: string
  rule?: string
  /**
   * Where its button stands: `sheet`, `fight`, `care`, `time`, `roster` (short labels only), `party` (the menu), `add`
   * (beside the templates, for a bestiary) or a pane of the game's.
   */
  pane: string
  /** Offered to the GM alone. */
  gm?: boolean
  /** With none, the button acts at once. A function may make some fields depend on others. */
  fields?: Field[] | ((values: Values) => Field[])
  /** Sent along with the form's values. */
  args?: object
  command?(values: Values): CommandCall
  /** Shown above the button as the form changes: the odds, a cost. */
  preview?(values: Values): ReactNode
  /** The word on the button. */
  submit?: string
}

function isOffered(field: Field, value: unknown): boolean {
  if (field.kind !== 'choice') return true
  return value === undefined ? field.none !== undefined : field.options.some((option) => option.value === value)
}

function defaultOf(field: Field): unknown {
  if (field.kind === 'flag') return field.value ?? false
  if (field.kind === 'several') return field.value ?? []
  if (field.kind !== 'choice' || isOffered(field, field.value)) return field.value
  return field.none === undefined ? field.options[0]?.value : undefined
}

/** The fields to show and their values, given what the user has changed. */
export function resolve(fields: Action['fields'] = [], changed: Values): { fields: Field[]; values: Values } {
  const valuesOf = (list: Field[]): Values =>
    Object.fromEntries(
      list.map((field) => {
        const isKept = field.name in changed && isOffered(field, changed[field.name])
        return [field.name, isKept ? changed[field.name] : defaultOf(field)]
      }),
    )
  if (Array.isArray(fields)) return { fields, values: valuesOf(fields) }
  // A default may decide which fields follow, and those have defaults too.
  let list = fields(changed)
  for (let pass = 0; pass < 2; pass++) list = fields(valuesOf(list))
  return { fields: list, values: valuesOf(list) }
}

/** A four against six, with a few more standing by. */
const maxNamesSpread = 16

/** One character, each name a single tap away unless there is a crowd. */
export function characterField(name: string, label: string, options: Choice[], value?: string): Field {
  return { kind: 'choice', name, label, options, value, spread: options.length <= maxNamesSpread }
}

/** Options worded by `<prefix>.<value>`. */
export function choicesOf<V extends string>(t: Translator, prefix: string, values: readonly V[]): Choice<V>[] {
  return values.map((value) => ({ value, label: capitalised(t(`${prefix}.${value}`)) }))
}

/** The entries of a list that may be chosen today, and those `kept` even if retired. */
export function entryChoices(
  t: Translator,
  context: Context,
  list: ContentList,
  kept: readonly string[] = [],
): Choice<string>[] {
  const ids = new Set([...list.offered(context).map(([id]) => id), ...kept])
  return [...ids].map((value) => ({ value, label: t(list.label(context, value)) }))
}

/** The plural of a unit or a coin, without its count. */
export function unitName(t: Translator, key: string): string {
  return capitalised(t(key, { count: 2 }).replace(/2\s*/, ''))
}
