// The shapes that a game's events are made of.
import type { Play } from '../play.ts'
import type { Character, Id } from '../state.ts'

/** A union of events, from the fields of each type. */
export type EventsOf<T extends Record<string, object>> = {
  [K in keyof T]: { type: K } & T[K]
}[keyof T]

export type About<T = unknown> = { who: Id } & T
export type Between<T = unknown> = { who: Id; target: Id | null } & T
export type Amount = About<{ amount: number }>
/** An event about several characters. Its `who` comes from `hiddenWith`. */
export type Shared<T = unknown> = { who?: Id } & T

/** Players never see an event whose `who` is hidden, so an event about a wholly hidden group names one of them. */
export function hiddenWith(characters: readonly Pick<Character, 'id' | 'hidden'>[]): { who?: Id } {
  const [first] = characters
  return first && characters.every(({ hidden }) => hidden) ? { who: first.id } : {}
}

/** `hiddenWith`, for the characters that a command names. */
export function hiddenParty(play: Pick<Play, 'character'>, party: readonly Id[]): { who?: Id } {
  return hiddenWith(party.map((id) => play.character(id)))
}
