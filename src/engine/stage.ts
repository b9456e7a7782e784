import type { Content } from './content.ts'
import { clone } from './data.ts'
import { refuse } from './label.ts'
import { lazyCopy } from './lazy-copy.ts'
import type { Context } from './play.ts'
import { byName, type Clock, type Entities, type Id, type Shape } from './state.ts'

export function contextOf<S extends Shape>(entities: Entities): Context<S> {
  return {
    clock: entities.get('clock'),
    settings: entities.get('settings'),
    content: entities.get('content'),
  } as Context<S>
}

/** The state side of a run: each entity is copied when first read, so the originals never change. */
export class Stage<S extends Shape> {
  readonly #originals: Entities
  readonly #isLazy: boolean
  /** Every entity read so far, as it now stands; `undefined` if removed. */
  readonly copies = new Map<string, unknown>()
  /** What rules are handed in place of a lazy copy. */
  readonly #handles = new Map<string, unknown>()
  /** Kept until an entity comes or goes: the clock asks for them at every step. */
  #sorted: S['character'][] | undefined
  readonly #idsByKind = new Map<string, Id[]>()

  /** `isLazy` copies sheets and fights field by field. Rules that have met such a copy run slower ever after, so simulations avoid it. */
  constructor(originals: Entities, isLazy = false) {
    this.#originals = originals
    this.#isLazy = isLazy
  }

  get clock(): Clock {
    return this.#read('clock') as Clock
  }

  get settings(): S['settings'] {
    return this.#read('settings') as S['settings']
  }

  get content(): Content {
    if (!this.copies.has('content')) this.copies.set('content', this.#originals.get('content'))
    return this.copies.get('content') as Content
  }

  set content(content: Content) {
    this.copies.set('content', content)
  }

  get world(): S['world'] {
    return this.#read('world') as S['world']
  }

  character(id: Id): S['character'] {
    return (this.#read(`character:${id}`) as S['character'] | undefined) ?? refuse('unknownCharacter')
  }

  characters(): S['character'][] {
    this.#sorted ??= this.#ids('character')
      .map((id) => this.character(id))
      .sort(byName)
    return [...this.#sorted]
  }

  fight(id: Id): S['fight'] {
    return (this.#read(`fight:${id}`) as S['fight'] | undefined) ?? refuse('unknownFight')
  }

  fights(): S['fight'][] {
    return this.#ids('fight').map((id) => this.fight(id))
  }

  fightOf(who: Id): S['fight'] | undefined {
    // Only the fight that is found counts as read: the others are unrelated play.
    const id = this.#ids('fight').find((id) => Object.hasOwn((this.#peek(`fight:${id}`) as S['fight']).fighters, who))
    return id === undefined ? undefined : this.fight(id)
  }

  has(kind: 'character' | 'fight', id: Id): boolean {
    return this.#peek(`${kind}:${id}`) !== undefined
  }

  count(kind: 'character' | 'fight'): number {
    return this.#ids(kind).length
  }

  put<K extends 'character' | 'fight'>(kind: K, entity: S[K]): void {
    this.write(`${kind}:${entity.id}`, entity)
  }

  remove(kind: 'character' | 'fight', id: Id): void {
    this.write(`${kind}:${id}`, undefined)
  }

  /** Any entity, for the table's own commands: the stash, the groups. */
  read<T>(key: string): T | undefined {
    return this.#read(key) as T | undefined
  }

  write(key: string, entity: unknown): void {
    this.copies.set(key, entity)
    this.#handles.delete(key)
    this.#sorted = undefined
    this.#idsByKind.clear()
  }

  #peek(key: string): unknown {
    return this.copies.has(key) ? this.copies.get(key) : this.#originals.get(key)
  }

  #read(key: string): unknown {
    const known = this.#handles.get(key) ?? this.copies.get(key)
    if (known !== undefined || this.copies.has(key)) return known
    const original = this.#originals.get(key)
    const isFight = key.startsWith('fight:')
    if (this.#isLazy && original && (isFight || key.startsWith('character:'))) {
      const { copy, handle } = lazyCopy(original, isFight ? 'fighters' : undefined)
      this.copies.set(key, copy)
      this.#handles.set(key, handle)
      return handle
    }
    this.copies.set(key, clone(original))
    return this.copies.get(key)
  }

  #ids(kind: string): readonly Id[] {
    const known = this.#idsByKind.get(kind)
    if (known) return known
    const prefix = `${kind}:`
    const ids: Id[] = []
    const add = (key: string): unknown => this.#peek(key) !== undefined && ids.push(key.slice(prefix.length))
    for (const key of this.#originals.keys()) if (key.startsWith(prefix)) add(key)
    for (const key of this.copies.keys()) if (key.startsWith(prefix) && !this.#originals.has(key)) add(key)
    this.#idsByKind.set(kind, ids.sort())
    return ids
  }
}
