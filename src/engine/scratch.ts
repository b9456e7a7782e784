import { interned } from './data.ts'

type Data = Record<string, unknown>

/**
 * A working copy of plain data that can be put back as it was. Most runs of a rule change a few fields of a
 * sheet, and looking for them costs a fraction of copying it again.
 */
export class Scratch<T extends object = object> {
  readonly #isList: boolean
  readonly #keys: string[]
  /** What each key must hold. For an object, that is its own working copy. */
  readonly #values: unknown[]
  readonly #parts: { index: number; scratch: Scratch }[] = []
  #copy: T

  /** Parsed objects are laid out alike, wherever the original came from, and so are quick to read. */
  static of<T extends object>(original: T): Scratch<T> {
    return new Scratch(JSON.parse(JSON.stringify(original)) as T)
  }

  private constructor(copy: T) {
    this.#copy = copy
    this.#isList = Array.isArray(copy)
    this.#keys = Object.keys(copy)
    this.#values = Object.values(copy).map((value) => (typeof value === 'string' ? interned(value) : value))
    this.#values.forEach((value, index) => {
      if (typeof value === 'object' && value) this.#parts.push({ index, scratch: new Scratch(value) })
    })
    Object.assign(copy, this.#remake())
  }

  /** Equal to the original, down to the order of its keys. Whatever it gave before must no longer be used. */
  fresh(): T {
    for (const { index, scratch } of this.#parts) this.#values[index] = scratch.fresh()
    if (this.#isList) this.#mendList(this.#copy as unknown[])
    else if (!this.#mend(this.#copy as Data)) this.#copy = this.#remake()
    return this.#copy
  }

  /** False if keys came or went. */
  #mend(copy: Data): boolean {
    const keys = this.#keys
    const values = this.#values
    let index = 0
    for (const key in copy) {
      if (index === keys.length || key !== keys[index]) return false
      const value = values[index++]
      if (copy[key] !== value) copy[key] = value
    }
    return index === keys.length
  }

  #mendList(copy: unknown[]): void {
    const values = this.#values
    if (copy.length !== values.length) copy.length = values.length
    for (let index = 0; index < values.length; index++) copy[index] = values[index]
  }

  #remake(): T {
    if (this.#keys.length === 0) return {} as T
    return Object.fromEntries(this.#keys.map((key, index) => [key, this.#values[index]])) as T
  }
}
