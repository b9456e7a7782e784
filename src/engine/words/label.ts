export type Params = Record<string, string | number | boolean | Label>

/**
 * Something to say, in no language yet: a message, a user's own words, or several of these in a row.
 * A message's parameter `also` is a sentence to say after it.
 */
export type Label = { key: string; params?: Params } | { text: string } | { list: Label[] }

/** `refusal.unknownSeat` gives `unknownSeat`. */
export type Suffix<Key, Family extends string> = string extends Key
  ? string
  : Key extends `${Family}.${infer Rest}`
    ? Rest
    : never

/** `content.weapon.help` gives `content` and `content.weapon`. */
type Family<Key> = Key extends `${infer First}.${infer Rest}` ? First | `${First}.${Family<Rest>}` : never

/** Families of messages that each game words for itself, and that shared code asks for by id. */
type GameFamily =
  | 'coin'
  | 'content'
  | 'derived'
  | 'event'
  | 'grade'
  | 'order'
  | 'orders'
  | 'preset'
  | 'prompt'
  | 'quick'
  | 'roll'
  | 'rollKind'
  | 'setting'
  | 'tactic'
  | 'template'
  | 'unit'

// The three functions below take the keys of one set of catalogues. Import them from the nearest `words.ts`.

export function word<Key extends string = never>(key: NoInfer<Key>, params?: Params): Label {
  return params ? { key, params } : { key }
}

/** For an id that is data, and so cannot be checked: only its family is. */
export function wordFor<Key extends string = never>(
  family: Family<NoInfer<Key>> | GameFamily,
  id: string | number,
  params?: Params,
): Label {
  return word<string>(`${family}.${id}`, params)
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

/** The same refusal, with a sentence more for whoever writes a program or a scene. */
export function withNote({ reason, place }: Pick<Refusal, 'reason' | 'place'>, also: Label): Refusal {
  return new Refusal(reason.key, { ...reason.params, also }, place)
}

/** The reason as a screen gives it, where ids mean nothing. */
export function withoutNote({ key, params = {} }: Refusal['reason']): Refusal['reason'] {
  const { also: _, ...rest } = params
  return Object.keys(rest).length > 0 ? { key, params: rest } : { key }
}

export function isRefusal<Key extends string = never>(
  thrown: unknown,
  ...codes: Suffix<NoInfer<Key>, 'refusal'>[]
): thrown is Refusal {
  return thrown instanceof Refusal && codes.some((code) => code === thrown.code)
}

/** The reason is worded by `refusal.<code>`. */
export function refuse<Key extends string = never>(code: Suffix<NoInfer<Key>, 'refusal'>, params?: Params): never {
  throw new Refusal(`refusal.${code}`, params)
}
