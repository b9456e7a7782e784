import type { Context } from './play.ts'
import type { Content } from './rules/content.ts'
import type { Clock, GameTypes, Id } from './state.ts'

/** What a rule may read, by key. The table adds its own: see `table/entities.ts`. */
export type GameEntities<S extends GameTypes = GameTypes> = {
  clock: Clock
  settings: S['settings']
  content: Content
  world: S['world']
  [key: `character:${Id}`]: S['character'] | undefined
  [key: `fight:${Id}`]: S['fight'] | undefined
}

export type KeyOf<E> = keyof E & string

/** Keys and values of any type: all that it takes to run a rule on them. */
export type RawEntities = Iterable<readonly [string, unknown]>

/** A map in which each key gives the type that `E` lists for it. */
export interface EntityMap<E> extends Iterable<[string, unknown]> {
  get<K extends KeyOf<E>>(key: K): E[K]
  has(key: KeyOf<E>): boolean
  /** Never set: it lets TypeScript find `E`. */
  readonly types?: E
}

/** A campaign's state, as far as a game knows it. */
export type Entities<S extends GameTypes = GameTypes> = EntityMap<GameEntities<S>>

/** Gives types to entities that come from storage, the network or a caller. It checks nothing. */
export function asEntities<E = GameEntities>(map: Map<string, unknown>): EntityMap<E> & Map<string, unknown> {
  return map as EntityMap<E> & Map<string, unknown>
}

/** `character`, for the keys `character:<id>`. */
type KindIn<Key> = Key extends `${infer Kind}:${string}` ? Kind : never
type OfKind<E, Kind extends string> = NonNullable<E[Extract<keyof E, `${Kind}:${string}`>]>

export function entitiesOfKind<E, Kind extends KindIn<keyof E>>(entities: EntityMap<E>, kind: Kind): OfKind<E, Kind>[] {
  const prefix = `${kind}:`
  const found = []
  for (const [key, value] of entities) if (key.startsWith(prefix)) found.push(value)
  return found as OfKind<E, Kind>[]
}

export function contextOf<S extends GameTypes>(entities: Entities<S>): Context<S> {
  return { clock: entities.get('clock'), settings: entities.get('settings'), content: entities.get('content') }
}

interface Parts<S extends GameTypes> {
  world?: S['world']
  characters?: readonly S['character'][]
  fights?: readonly S['fight'][]
}

/** These entities, with the given ones added or put in the place of those of the same id. */
export function entitiesWith<S extends GameTypes>(entities: Entities<S>, parts: NoInfer<Parts<S>>): Entities<S> {
  const map = new Map(entities)
  if (parts.world) map.set('world', parts.world)
  for (const character of parts.characters ?? []) map.set(`character:${character.id}`, character)
  for (const fight of parts.fights ?? []) map.set(`fight:${fight.id}`, fight)
  return asEntities<GameEntities<S>>(map)
}

/** A state that holds these parts and no other, so that odds on it leave the rest of the table out. */
export function entitiesOf<S extends GameTypes>(
  { clock, settings, content }: Context<S>,
  parts: Parts<S>,
): Entities<S> {
  return entitiesWith<S>(asEntities<GameEntities<S>>(new Map(Object.entries({ clock, settings, content }))), parts)
}
