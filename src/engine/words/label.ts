export type Params = Record<string, string | number | boolean | Label>

/** Something to say, in no language yet: a message, a user's own words, or several of these in a row. */
export type Label = { key: string; params?: Params } | { text: string } | { list: Label[] }

export function word(key: string, params?: Params): Label {
  return params ? { key, params } : { key }
}

/** An input that is turned down, with the reason. Whatever threw it has changed nothing. */
export class Refusal extends Error {
  /** What a program tells it by: `unknownCharacter`. */
  readonly code: string
  /** What a person is told. */
  readonly reason: { key: string; params?: Params }
  /** Where in the input the cause lies, if at one value. */
  readonly place: readonly string[] | undefined

  constructor(key: string, params?: Params, place?: readonly string[]) {
    super(params ? `${key} ${JSON.stringify(params)}` : key)
    this.name = 'Refusal'
    this.code = key.replace(/^refusal\./, '')
    this.reason = params ? { key, params } : { key }
    this.place = place
  }
}

export function isRefusal(thrown: unknown, ...codes: string[]): thrown is Refusal {
  return thrown instanceof Refusal && codes.includes(thrown.code)
}

export function refuse(key: string, params?: Params): never {
  throw new Refusal(`refusal.${key}`, params)
}
