import type { JsonSchema } from '../../../engine/json-schema.ts'
import { type Label, type Params, Refusal, type Suffix } from '../../../engine/words/label.ts'
import type { Key, Translator } from '../../words.ts'
import type { Choice, Column } from './columns.ts'
import { gist, plain } from './words.ts'

function reject(cause: Suffix<Key, 'csv'>, params?: Params): never {
  throw new Refusal(`csv.${cause}`, params)
}

const yes = ['oui', 'o', 'yes', 'y', 'vrai', 'true', '1', 'x']
const no = ['non', 'n', 'no', 'faux', 'false', '0']

function numberIn(text: string, isWhole: boolean): number {
  const bare = text.replace(/[−–]/, '-').replace(/\s/g, '')
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(bare) && !isWhole) reject('ambiguous', { value: text })
  const grouping = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(bare)?.[1]
  const digits = (grouping ? bare.replaceAll(grouping, '') : bare).replace(',', '.')
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(digits)
    ? Number(digits) + 0
    : reject('notNumber', { value: text })
}

/** `1D+4`, `2d10` or `D6 − 1`. */
export function formulaIn(text: string): { dice: number; sides?: number; bonus: number } | undefined {
  const [match, dice, sides, bonus] =
    /^(\d*)d(\d*)([+-]\d+)?$/i.exec(text.replace(/[−–]/, '-').replace(/\s/g, '')) ?? []
  return match
    ? { dice: Number(dice || 1), bonus: Number(bonus ?? 0), ...(sides && { sides: Number(sides) }) }
    : undefined
}

/** A sheet's values are not all worded. */
function labelOf(t: Translator, { value, label }: Choice): Label {
  return 'key' in label && !t.has(label.key) ? { text: String(value) } : label
}

export function choiceText(t: Translator, choice: Choice): string {
  return t(labelOf(t, choice))
}

/** The choices that a text may mean: by id, then to the letter in each language, then loosely. */
export function choicesMeant(ts: readonly Translator[], choices: readonly Choice[], text: string): Choice[] {
  const alike = (t: Translator, form: (text: string) => string) => (choice: Choice) =>
    form(choiceText(t, choice)) === form(text)
  const tests = [
    ({ value }: Choice) => String(value) === text,
    ...ts.map((t) => alike(t, plain)),
    ({ value }: Choice) => plain(String(value)) === plain(text),
    ...(gist(text) === '' ? [] : ts.map((t) => alike(t, gist))),
  ]
  return choices.filter(tests.find((test) => choices.some(test)) ?? (() => false))
}

function choiceIn(ts: readonly Translator[], choices: readonly Choice[], text: string): Choice['value'] {
  const [found, ...others] = choicesMeant(ts, choices, text)
  if (others.some(({ value }) => value !== found?.value)) reject('twoMeanings', { value: text })
  if (found) return found.value
  const list = choices.slice(0, 12).map((choice) => labelOf(ts[0] as Translator, choice))
  return reject('notAmong', { value: text, values: { list: choices.length > 12 ? [...list, { text: '…' }] : list } })
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return reject('notJson', { value: text.slice(0, 40) })
  }
}

/** What a dash stands for: nothing at all, an empty list, or else the default. */
export function blankOf({ forms, inSheet }: Column): unknown {
  const has = (wanted: string): boolean => forms.some(({ type }) => type === wanted)
  if (has('null')) return null
  if (has('array')) return []
  if (!inSheet) return undefined
  return has('object') ? {} : has('string') ? '' : undefined
}

export function isDash({ forms, choices, inSheet }: Column, text: string): boolean {
  return /^[-–—]$/.test(text) && Boolean(inSheet || choices || forms[0]?.type !== 'string')
}

function scalarIn(ts: readonly Translator[], column: Column, form: JsonSchema, text: string): unknown {
  const { choices, inSheet } = column
  if (choices && !inSheet) return choiceIn(ts, choices, text)
  if (choices && form.type === 'string') {
    // A sheet may name what is in no list. An apostrophe says so, where the id would pass for an entry's name.
    if (text.startsWith("'")) return text.slice(1)
    const isFree = !form.enum && form.const === undefined
    if (!isFree || choicesMeant(ts, choices, text).length > 0) return choiceIn(ts, choices, text)
  }
  if (form.type === 'string') return text
  if (form.type !== 'boolean') return numberIn(text, form.type === 'integer')
  return yes.includes(plain(text)) || (no.includes(plain(text)) ? false : reject('notFlag', { value: text }))
}

/** Items are parted by bars; choices by commas or slashes too, unless the whole is one. */
function itemsIn(ts: readonly Translator[], { choices }: Column, text: string): string[] {
  const isOne = text.includes('|') || !choices || choicesMeant(ts, choices, text).length > 0
  return text.split(isOne ? '|' : /[,/;]/).map((part) => part.trim())
}

function formIn(ts: readonly Translator[], column: Column, form: JsonSchema, text: string): unknown {
  if (form.type === 'object' || (form.type === 'array' && (column.isJson || /^\[.*\]$/s.test(text))))
    return jsonIn(text)
  if (form.type !== 'array') return scalarIn(ts, column, form, text)
  return itemsIn(ts, column, text).map((part) => scalarIn(ts, column, form.items ?? form.prefixItems?.[0] ?? {}, part))
}

/** What a cell that is not empty means, in either language: the first of its forms that fits. */
export function valueIn(ts: readonly Translator[], column: Column, text: string): unknown {
  // Any text would pass for a string, and any number for JSON.
  const rank = ({ type }: JsonSchema): number =>
    type === 'object' ? (text.startsWith('{') ? -1 : 2) : Number(type === 'string')
  const forms = column.forms.filter(({ type }) => type !== 'null').sort((a, b) => rank(a) - rank(b))
  let refusal: unknown
  for (const form of forms) {
    try {
      return formIn(ts, column, form, text)
    } catch (thrown) {
      refusal ??= thrown
    }
  }
  throw refusal ?? new Refusal('csv.notJson' satisfies Key, { value: text })
}
