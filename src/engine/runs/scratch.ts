import { clone } from '../data.ts'

type Fields = Record<string, unknown>

/** One record or list of the copy, with what it held at first. */
interface Part {
  object: Fields | unknown[]
  keys: string[]
  values: unknown[]
}

function partsOf(value: unknown): Part[] {
  if (typeof value !== 'object' || value === null) return []
  const values = Object.values(value)
  return [{ object: value as Fields, keys: Object.keys(value), values }, ...values.flatMap(partsOf)]
}

function restoreList(list: unknown[], { values }: Part): void {
  if (list.length !== values.length) list.length = values.length
  for (let index = 0; index < values.length; index++) list[index] = values[index]
}

/** False if a key came, went or moved. */
function restoreValues(record: Fields, { keys, values }: Part): boolean {
  let index = 0
  for (const key in record) {
    if (key !== keys[index]) return false
    if (record[key] !== values[index]) record[key] = values[index]
    index++
  }
  return index === keys.length
}

function refill(record: Fields, { keys, values }: Part): void {
  for (const key of Object.keys(record).reverse()) delete record[key]
  for (const [index, key] of keys.entries()) record[key] = values[index]
}

/**
 * A working copy of plain data that can be put back as it was. Most runs of a rule change a few fields of a
 * sheet, and looking for them costs a fraction of copying it again.
 */
export class Scratch<T extends object = object> {
  readonly #copy: T
  readonly #parts: Part[]

  constructor(original: T) {
    this.#copy = clone(original)
    this.#parts = partsOf(this.#copy)
  }

  /** Always the same object, equal once more to the original, down to the order of its keys. */
  fresh(): T {
    for (const part of this.#parts) {
      const { object } = part
      if (Array.isArray(object)) restoreList(object, part)
      else if (!restoreValues(object, part)) refill(object, part)
    }
    return this.#copy
  }
}
