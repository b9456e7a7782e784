/** Dice keep their small d. */
export function capitalised(text: string): string {
  return /^d\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ')
}

/** Numbered copies go together, under the name that they share. */
export function batchesOf<T extends { name: string }>(things: readonly T[]): [name: string, batch: T[]][] {
  const batches = new Map<string, T[]>()
  for (const thing of things) {
    const name = thing.name.replace(/ \d+$/, '')
    batches.set(name, [...(batches.get(name) ?? []), thing])
  }
  return [...batches]
}

/** Numbers go on from those already in the roster. */
export function numbered(name: string, count: number, taken: readonly string[]): string[] {
  const numbers = taken.flatMap((other) => {
    if (other === name) return [1]
    return other.startsWith(`${name} `) && /^\d+$/.test(other.slice(name.length + 1))
      ? [Number(other.slice(name.length))]
      : []
  })
  if (count === 1 && numbers.length === 0) return [name]
  return Array.from({ length: count }, (_, index) => `${name} ${Math.max(0, ...numbers) + index + 1}`)
}
