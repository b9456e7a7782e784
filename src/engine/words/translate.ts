import { type Formatters, IntlMessageFormat } from 'intl-messageformat'
import { isRecord, own } from '../data.ts'
import type { Label, Params } from './label.ts'

export const languages = ['fr', 'en'] as const
export type Language = (typeof languages)[number]

/** ICU messages by key. */
export type Catalogue = Readonly<Record<string, string>>

export interface Translator<Key extends string = string> {
  (label: Label | Key, params?: Params): string
  readonly language: Language
  has(key: string): boolean
}

/** Whole events are passed as values, with their lists and their nulls. */
function isLabel(value: unknown): value is Label {
  return isRecord(value) && ('key' in value || 'text' in value || 'list' in value)
}

/** Intl's objects are slow to make, and every message would make its own. */
function cached<A extends unknown[], T>(make: (...args: A) => T): (...args: A) => T {
  const made = new Map<string, T>()
  return (...args) => {
    const key = JSON.stringify(args)
    if (!made.has(key)) made.set(key, make(...args))
    return made.get(key) as T
  }
}

const formatters: Formatters = {
  getNumberFormat: cached((locales, options) => {
    const { format } = new Intl.NumberFormat(locales, options as Intl.NumberFormatOptions)
    return { format: (value: number): string => format(value).replace('-', '−') } as Intl.NumberFormat
  }),
  getPluralRules: cached((locales, options) => new Intl.PluralRules(locales, options)),
  getDateTimeFormat: cached((locales, options) => new Intl.DateTimeFormat(locales, options)),
}

/** Marks the gap between `de`, `que` or `à` and a name, which French may close. */
const gap = '\uE000'
const beforeName = /(?<![\p{L}’])([Dd]e|[Qq]ue|[Àà]) (?=\{(?:who|target|name|character|score|game)\})/gu

/** « de Aubin » gives « d’Aubin », and « à le Combattant » gives « au Combattant ». A title’s « Les » contracts too. */
function contracted(text: string): string {
  return text
    .replace(/([Dd]|[Qq]u)e\uE000(?=[AEIOUÀÂÉÈÊÎÔŒ]|Y[^aeiouéè])/g, '$1’')
    .replace(/(?<=[Dd]e\uE000|[Àà]\uE000)Les /g, 'les ')
    .replace(/([Dd])e\uE000le(s?) /g, (_, d: string, s: string) => (s ? `${d}es ` : `${d}u `))
    .replace(/([Àà])\uE000le(s?) /g, (_, a: string, s: string) => `${a === 'À' ? 'A' : 'a'}${s ? 'ux' : 'u'} `)
    .replaceAll(gap, ' ')
}

/** Later catalogues win, so that a game can put its own word on a shared message. */
export function translator(
  language: Language,
  catalogues: readonly Catalogue[],
  onMissing?: (key: string) => void,
): Translator {
  const messages: Catalogue = Object.assign({}, ...catalogues)
  const formats = new Map<string, IntlMessageFormat>()

  function format(key: string, params: Params = {}): string {
    const message = own(messages, key)
    if (message === undefined) {
      onMissing?.(key)
      return key
    }
    if (!message.includes('{')) return message
    const parsed =
      formats.get(key) ??
      new IntlMessageFormat(
        language === 'fr' ? message.replace(beforeName, `$1${gap}`) : message,
        language,
        undefined,
        { ignoreTag: true, formatters },
      )
    formats.set(key, parsed)
    const values = Object.entries(params).map(([name, value]) => [name, isLabel(value) ? say(value) : value])
    const text = String(parsed.format(Object.fromEntries(values)))
    return text.includes(gap) ? contracted(text) : text
  }

  function say(label: Label | string, params?: Params): string {
    if (typeof label === 'string') return format(label, params)
    if ('text' in label) return label.text
    if ('list' in label) return label.list.map((item) => say(item)).join(', ')
    const text = format(label.key, label.params)
    return isLabel(label.params?.also) ? `${text} ${say(label.params.also)}` : text
  }

  return Object.assign(say, { language, has: (key: string): boolean => Object.hasOwn(messages, key) })
}

/** `+2`, `−3` or `0`, with a true minus sign. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : figure(value)
}

export function figure(value: number): string {
  return value < 0 ? `−${-value}` : `${value + 0}`
}
