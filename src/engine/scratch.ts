type Data = Record<string, unknown>

/**
 * A working copy of plain data that can be put back as it was. Most runs of a rule change a few fields of a
 * sheet, and looking for them costs a fraction of copying it again.
 */
export class Scratch<T extends object = object> {
  readonly #original: T
  readonly #isList: boolean
  readonly #keys: string[]
  readonly #values: unknown[]
  /** For each value that is an object, its own working copy. */
  readonly #parts: (Scratch | undefined)[]
  #copy: T | undefined

  constructor(original: T) {
    this.#original = original
    this.#isList = Array.isArray(original)
    this.#keys = Object.keys(original)
    this.#values = Object.values(original)
    this.#parts = this.#values.map((value) => (typeof value === 'object' && value ? new Scratch(value) : undefined))
  }

  /** Equal to the original, down to the order of its keys. Whatever it gave before must no longer be used. */
  fresh(): T {
    if (this.#copy && (this.#isList ? this.#mendList(this.#copy as unknown[]) : this.#mend(this.#copy as Data))) {
      return this.#copy
    }
    const copy = (this.#isList ? [...this.#values] : { ...this.#original }) as Data
    this.#parts.forEach((part, index) => {
      if (part) copy[this.#keys[index] as string] = part.fresh()
    })
    this.#copy = copy as T
    return this.#copy
  }

  #valueAt(index: number): unknown {
    const part = this.#parts[index]
    return part === undefined ? this.#values[index] : part.fresh()
  }

  /** False if keys came or went. */
  #mend(copy: Data): boolean {
    let index = 0
    for (const key in copy) {
      if (key !== this.#keys[index]) return false
      const value = this.#valueAt(index++)
      if (copy[key] !== value) copy[key] = value
    }
    return index === this.#keys.length
  }

  #mendList(copy: unknown[]): boolean {
    if (copy.length !== this.#values.length) return false
    for (let index = 0; index < copy.length; index++) copy[index] = this.#valueAt(index)
    return true
  }
}
