import type { GameEntities, KeyOf, RawEntities } from '../entities.ts'
import type { Content } from '../rules/content.ts'
import { byName, type Clock, type GameTypes, type Id } from '../state.ts'
import { refuse } from '../words/shared.ts'

type Kind = 'character' | 'fight'

/** The state side of any run of a rule. An entity is copied when it is first read, so the originals never change. */
export abstract class WorkingState<S extends GameTypes, E = GameEntities<S>> {
  /** Every entity read so far, as it now stands; `undefined` if removed. */
  readonly copies = new Map<string, unknown>()
  readonly #originals: ReadonlyMap<string, unknown>
  // Rules ask for these at every step, so they are kept at hand until an entity is written.
  #context: { clock?: Clock; settings?: S['settings']; content?: Content } = {}
  #characters = new Map<Id, S['character']>()
  #sortedCharacters: S['character'][] | undefined
  #keys: { [K in Kind]?: string[] } = {}

  constructor(originals: RawEntities) {
    this.#originals = new Map(originals)
  }

  protected abstract copyOf(original: object, key: string): object

  /** Forgets every change. */
  protected reset(): void {
    this.copies.clear()
    this.#forget()
  }

  get clock(): Clock {
    this.#context.clock ??= this.#read('clock') as Clock
    return this.#context.clock
  }

  get settings(): S['settings'] {
    this.#context.settings ??= this.#read('settings') as S['settings']
    return this.#context.settings
  }

  get content(): Content {
    this.#context.content ??= this.#read('content') as Content
    return this.#context.content
  }

  set content(content: Content) {
    this.#write('content', content)
  }

  get world(): S['world'] {
    return this.#read('world') as S['world']
  }

  character(id: Id): S['character'] {
    const known = this.#characters.get(id)
    if (known) return known
    const character = (this.#read(`character:${id}`) as S['character'] | undefined) ?? refuse('unknownCharacter')
    this.#characters.set(id, character)
    return character
  }

  characters(): S['character'][] {
    this.#sortedCharacters ??= this.#readAll('character').sort(byName)
    return [...this.#sortedCharacters]
  }

  fight(id: Id): S['fight'] {
    return (this.#read(`fight:${id}`) as S['fight'] | undefined) ?? refuse('unknownFight')
  }

  fights(): S['fight'][] {
    return this.#readAll('fight')
  }

  fightOf(who: Id): S['fight'] | undefined {
    // Only the fight that is found counts as read: the others are unrelated play.
    const key = this.#keysOf('fight').find((key) => Object.hasOwn((this.#peek(key) as S['fight']).fighters, who))
    return key === undefined ? undefined : (this.#read(key) as S['fight'])
  }

  has(kind: Kind, id: Id): boolean {
    return this.#peek(`${kind}:${id}`) !== undefined
  }

  count(kind: Kind): number {
    return this.#keysOf(kind).length
  }

  put<K extends Kind>(kind: K, entity: S[K]): void {
    this.#write(`${kind}:${entity.id}`, entity)
  }

  remove(kind: Kind, id: Id): void {
    this.#write(`${kind}:${id}`, undefined)
  }

  /** Any entity, for the table's own commands: the stash, the groups. */
  read<K extends KeyOf<E>>(key: K): E[K] {
    return this.#read(key) as E[K]
  }

  write<K extends KeyOf<E>>(key: K, entity: E[K]): void {
    this.#write(key, entity)
  }

  /** The entities of a kind as they were at the start, which do not count as read. Do not change them. */
  peekAll(kind: string): unknown[] {
    return [...this.#originals].flatMap(([key, entity]) => (key.startsWith(`${kind}:`) ? [entity] : []))
  }

  #peek(key: string): unknown {
    return this.copies.get(key) ?? (this.copies.has(key) ? undefined : this.#originals.get(key))
  }

  #read(key: string): unknown {
    const known = this.copies.get(key)
    if (known !== undefined || this.copies.has(key)) return known
    const original = this.#originals.get(key)
    // Content may be large, so it is shared, and a rule that changes it replaces it whole.
    const copy = original && key !== 'content' ? this.copyOf(original, key) : original
    this.copies.set(key, copy)
    return copy
  }

  #readAll<K extends Kind>(kind: K): S[K][] {
    return this.#keysOf(kind).map((key) => this.#read(key) as S[K])
  }

  #write(key: string, entity: unknown): void {
    this.copies.set(key, entity)
    this.#forget()
  }

  #keysOf(kind: Kind): readonly string[] {
    if (!this.#keys[kind]) {
      const prefix = `${kind}:`
      const known = new Set([...this.#originals.keys(), ...this.copies.keys()].filter((key) => key.startsWith(prefix)))
      this.#keys[kind] = [...known].filter((key) => this.#peek(key) !== undefined).sort()
    }
    return this.#keys[kind]
  }

  #forget(): void {
    this.#context = {}
    this.#characters = new Map()
    this.#sortedCharacters = undefined
    this.#keys = {}
  }
}
