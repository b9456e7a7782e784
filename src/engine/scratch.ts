import { interned } from './data.ts'

type Data = Record<string, unknown>

/** One object or list of the data, and what it must hold. Where that is another part, it is that part's copy. */
interface Part {
  /** A loop that has once met a numbered key stays slow, so each kind has a loop of its own. */
  kind: 'list' | 'empty' | 'named' | 'numbered'
  keys: string[]
  values: unknown[]
  copy: object
  /** The values of the part that holds this one, and its place among them. */
  holder: unknown[]
  place: number
}

function kindOf(value: object, keys: readonly string[]): Part['kind'] {
  if (Array.isArray(value)) return 'list'
  return keys.length === 0 ? 'empty' : keys.some((key) => /^\d+$/.test(key)) ? 'numbered' : 'named'
}

function remade({ kind, keys, values }: Part): object {
  return kind === 'empty' ? {} : Object.fromEntries(keys.map((key, index) => [key, values[index]]))
}

function isEmpty(copy: object): boolean {
  for (const _ in copy) return false
  return true
}

/** False if keys came or went. */
function mendFields(copy: Data, { keys, values }: Part): boolean {
  let index = 0
  for (const key in copy) {
    if (index === keys.length || key !== keys[index]) return false
    const value = values[index++]
    const held = copy[key]
    // Numbers are compared apart, since a comparison that has met several types is several times slower.
    const isKept = typeof value === 'number' ? typeof held === 'number' && held === value : held === value
    if (!isKept) copy[key] = value
  }
  return index === keys.length
}

function mendNumbered(copy: Data, { keys, values }: Part): boolean {
  const held = Object.keys(copy)
  if (held.length !== keys.length || held.some((key, index) => key !== keys[index])) return false
  keys.forEach((key, index) => {
    copy[key] = values[index]
  })
  return true
}

function mendList(copy: unknown[], { values }: Part): boolean {
  if (copy.length !== values.length) copy.length = values.length
  for (let index = 0; index < values.length; index++) copy[index] = values[index]
  return true
}

function mend(part: Part): boolean {
  const { kind, copy } = part
  if (kind === 'named') return mendFields(copy as Data, part)
  return kind === 'empty'
    ? isEmpty(copy)
    : kind === 'list'
      ? mendList(copy as unknown[], part)
      : mendNumbered(copy as Data, part)
}

/**
 * A working copy of plain data that can be put back as it was. Most runs of a rule change a few fields of a
 * sheet, and looking for them costs a fraction of copying it again.
 */
export class Scratch<T extends object = object> {
  /** Each comes after those that it holds. */
  readonly #parts: Part[] = []
  readonly #whole: [T]

  constructor(original: T) {
    // Parsed objects are laid out alike, wherever the original came from, and so are quick to read.
    this.#whole = [JSON.parse(JSON.stringify(original))]
    this.#add(this.#whole, 0)
  }

  /** Equal to the original, down to the order of its keys. Whatever it gave before must no longer be used. */
  fresh(): T {
    for (const part of this.#parts) if (!mend(part)) part.holder[part.place] = part.copy = remade(part)
    return this.#whole[0]
  }

  #add(holder: unknown[], place: number): void {
    const copy = holder[place]
    if (typeof copy === 'string') holder[place] = interned(copy)
    if (typeof copy !== 'object' || copy === null) return
    const [keys, values] = [Object.keys(copy), Object.values(copy)]
    for (const index of values.keys()) this.#add(values, index)
    const part: Part = { kind: kindOf(copy, keys), keys, values, copy, holder, place }
    Object.assign(copy, remade(part))
    this.#parts.push(part)
  }
}
