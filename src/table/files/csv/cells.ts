import { type Params, Refusal, type Suffix } from '../../../engine/words/label.ts'
import { folded } from '../../../engine/words/text.ts'
import type { Key, Translator } from '../../words.ts'
import type { Column } from './columns.ts'

/** Without case, accents, spaces or punctuation. */
export function plain(text: string): string {
  return folded(text).replace(/[\s_'./:()*-]+(?!\d)|\s/g, '')
}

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

function choiceIn(ts: readonly Translator[], choices: NonNullable<Column['choices']>, text: string): string | number {
  const wanted = plain(text)
  const exact = choices.find(({ value }) => String(value) === text)
  const [found, another] = choices.filter(({ value, label }) =>
    [String(value), ...ts.map((t) => t(label))].map(plain).includes(wanted),
  )
  if (exact) return exact.value
  if (another) reject('twoMeanings', { value: text })
  const values = choices
    .slice(0, 12)
    .map(({ label }) => ts[0]?.(label))
    .join(', ')
  return found?.value ?? reject('notAmong', { value: text, values: choices.length > 12 ? `${values}…` : values })
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return reject('notJson', { value: text.slice(0, 40) })
  }
}

/** What a cell that is not empty means, in either language. */
export function valueIn(ts: readonly Translator[], { jsonSchema, choices }: Column, text: string): unknown {
  const one = (type: string | undefined, part: string): unknown => {
    if (choices) return choiceIn(ts, choices, part)
    if (type === 'string') return part
    if (type !== 'boolean') return numberIn(part, type === 'integer')
    return yes.includes(plain(part)) || (no.includes(plain(part)) ? false : reject('notFlag', { value: part }))
  }
  if (jsonSchema.type === 'object' || (jsonSchema.type === 'array' && text.startsWith('['))) return jsonIn(text)
  if (jsonSchema.type !== 'array') return one(jsonSchema.type, text)
  return text.split('|').map((part) => one(jsonSchema.items?.type, part.trim()))
}
