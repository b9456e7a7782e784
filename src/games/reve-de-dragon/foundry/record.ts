import { clamp, isRecord, own } from '../../../engine/data.ts'
import type { FoundryTools, MappedEntry } from '../../../engine/formats/foundry.ts'
import { type Label, type Params, Refusal } from '../../../engine/words/label.ts'
import { type KeyIn, refuse, word } from '../words.ts'

export type Range = readonly [lowest: number, highest: number]

export const levels: Range = [-50, 50]
export const counts: Range = [0, 1_000_000]

/** Foundry's forms store whatever was typed: `9`, `"9"`, `"+3"`, `"0,5"`. */
export function numberIn(value: unknown): number | undefined {
  const text = typeof value === 'number' || typeof value === 'string' ? String(value).trim() : ''
  const plain = text.replace(/^[−–]/, '-').replace(',', '.')
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) + 0 : undefined
}

/** Text on one line, short enough for a name. */
export function textIn(value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : ''
  return text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 80)
    .trim()
}

/** A dash is how the books print a figure that does not apply. */
export function isBlank(value: unknown): boolean {
  return value == null || (typeof value === 'string' && /^[-–—]?$/.test(value.trim()))
}

function quoted(value: unknown): string {
  return typeof value === 'object' ? '…' : String(value).slice(0, 40)
}

/** What is gathered while one document is read, its items included. */
export interface Reading {
  tools: FoundryTools
  warnings: Label[]
  /** For an actor: what its sheet has no field for, as paragraphs for its notes and for the GM's. */
  notes: string[]
  secrets: string[]
  /** Absent when a character is read alone, with no lists to add to. */
  needs?: MappedEntry[]
}

/** An actor or an item, read leniently: what makes no sense becomes a warning. */
export class FoundryRecord {
  readonly id: string
  readonly name: string
  readonly type: string
  readonly #fields: unknown
  readonly reading: Reading

  constructor(document: Record<string, unknown>, reading: Reading) {
    this.id = textIn(document._id)
    this.name = textIn(document.name)
    this.type = textIn(document.type)
    this.#fields = document.system ?? document.data
    this.reading = reading
  }

  warn(key: KeyIn<'foundry'>, params?: Params): void {
    this.reading.warnings.push(word(`foundry.${key}`, params))
  }

  say(key: KeyIn<'foundry'>, params?: Params): string {
    return this.reading.tools.say(word(`foundry.${key}`, params))
  }

  /** Names one of an item's figures: "Dague, résistance". */
  field(key: KeyIn<'field'>): Label {
    return { list: [{ text: this.name }, word(`field.${key}`)] }
  }

  at(path: string): unknown {
    return path.split('.').reduce((value, key) => (isRecord(value) ? own(value, key) : undefined), this.#fields)
  }

  text(path: string): string {
    return textIn(this.at(path))
  }

  flag(path: string): boolean {
    return isSet(this.at(path))
  }

  /** Nothing for a blank. Nothing, and a warning, for what is not a number. */
  figure(value: unknown, what: Label, [lowest, highest]: Range, isWhole = true): number | undefined {
    if (isBlank(value)) return undefined
    const number = numberIn(value)
    if (number === undefined || (isWhole && !Number.isInteger(number))) {
      this.warn('unreadable', { what, value: quoted(value) })
      return undefined
    }
    const kept = clamp(number, lowest, highest)
    if (kept !== number) this.warn('outOfRange', { what, value: number, kept })
    return kept
  }

  whole(path: string, what: Label, range: Range): number | undefined {
    return this.figure(this.at(path), what, range)
  }

  decimal(path: string, what: Label, range: Range): number | undefined {
    return this.figure(this.at(path), what, range, false)
  }

  /** What `find` makes of a text. Nothing for a blank. Nothing, and a warning, for one that it does not know. */
  choice<T>(path: string, what: Label, find: (text: string) => T | undefined): T | undefined {
    const value = this.text(path)
    const found = find(value)
    if (value && !found) this.warn('unreadable', { what, value })
    return found
  }

  /** A figure without which there is no character. */
  needed(path: string, what: Label, range: Range): number {
    const value = this.at(path)
    if (isBlank(value)) refuse('foundryMissing', { what, path })
    return this.figure(value, what, range) ?? refuse('foundryUnreadable', { what, path, value: quoted(value) })
  }
}

/** Leaves a document out of an import, with the reason. */
export function skip(reason: KeyIn<'foundry.skip'>, params?: Params): never {
  throw new Refusal(`foundry.skip.${reason}`, params)
}

export function isSet(value: unknown): boolean {
  return value === true || /^(true|1|on)$/i.test(textIn(value))
}

const maxItems = 2000

export function itemsOf(actor: FoundryRecord, { items = [] }: Record<string, unknown>): FoundryRecord[] {
  if (!Array.isArray(items)) refuse('foundryItems')
  if (items.length > maxItems) refuse('foundryTooManyItems', { limit: maxItems })
  return items.flatMap((given: unknown, index) => {
    const item =
      isRecord(given) && isRecord(given.system ?? given.data) ? new FoundryRecord(given, actor.reading) : undefined
    if (item?.name) return item
    actor.warn('itemUnreadable', { number: index + 1 })
    return []
  })
}

/** Hands out an actor's items by type, and remembers those that nobody asked for. */
export class Inventory {
  #left: FoundryRecord[]

  constructor(items: FoundryRecord[]) {
    this.#left = items
  }

  take(isWanted: string | ((item: FoundryRecord) => boolean)): FoundryRecord[] {
    const matches = typeof isWanted === 'string' ? ({ type }: FoundryRecord): boolean => type === isWanted : isWanted
    const taken = this.#left.filter(matches)
    this.#left = this.#left.filter((item) => !matches(item))
    return taken
  }
}

/** Adds a thing under a readable id: `dagger`, then `dagger2`. */
export function addWithId<T>(things: Record<string, T>, stem: string, thing: NoInfer<T>): string {
  let id = stem
  for (let rank = 2; id in things; rank++) id = `${stem}${rank}`
  things[id] = thing
  return id
}
