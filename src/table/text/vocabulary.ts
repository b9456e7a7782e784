import { type Token, tokensOf } from './tokens.ts'

/** What was read, and the index of the token that follows it. */
export interface Found<T> {
  value: T
  next: number
}

/** Gives what the longest name that starts at this token stands for: several things, if they share it. */
export type Vocabulary<T> = (tokens: readonly Token[], at: number) => Found<T[]> | undefined

/** « Sous-sol » is also written « sous sol », and « corps à corps » « corps-à-corps ». */
function waysToWrite(name: string): string[][] {
  const forms = new Set([name, name.replace(/\p{Pd}/gu, ' '), name.replace(/(?<=\p{L}) (?=\p{L})/gu, '-')])
  return [...forms].map((form) => tokensOf(form).map(({ key }) => key))
}

export function vocabularyOf<T>(entries: Iterable<readonly [name: string, value: T]>): Vocabulary<T> {
  // The first words of a longer name are there too, with no value.
  const known = new Map<string, T[]>()
  for (const [name, value] of entries) {
    for (const keys of waysToWrite(name)) {
      for (let length = 1; length <= keys.length; length++) {
        const start = keys.slice(0, length).join(' ')
        const values = known.get(start) ?? []
        known.set(start, length === keys.length && !values.includes(value) ? [...values, value] : values)
      }
    }
  }
  return (tokens, at) => {
    let found: Found<T[]> | undefined
    let start = ''
    for (let index = at; index < tokens.length; index++) {
      const key = tokens[index]?.key ?? ''
      start = index > at ? `${start} ${key}` : key
      const value = known.get(start)
      if (!value) break
      if (value.length > 0) found = { value, next: index + 1 }
    }
    return found
  }
}

/** Gives the index that follows the longest of some phrases, if one starts at this token. */
export type Phrases = (tokens: readonly Token[], at: number) => number | undefined

/** The phrases are parted by `|`. */
export function phrases(list: string): Phrases {
  const find = vocabularyOf(list.split('|').map((phrase) => [phrase, true] as const))
  return (tokens, at) => find(tokens, at)?.next
}
