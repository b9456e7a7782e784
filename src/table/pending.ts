import { own } from '../engine/data.ts'
import type { CommandCall } from '../engine/play.ts'
import type { Memory, Prompt } from '../engine/run.ts'
import { type Character, type Entities, entitiesOfKind, type GameEvent, type Id } from '../engine/state.ts'
import type { Cast, Entry } from './journal.ts'
import { gmSeat, holderOf } from './seats.ts'

/** A command and what it has been given so far. */
export interface Attempt {
  id: Id
  call: CommandCall
  by: Entry['by']
  memory: Memory
  /** The keys of what people answered or typed, in order, so that the last can be taken back. */
  given: string[]
}

/** A command that waits for answers. It has changed nothing yet. */
export interface Pending extends Attempt {
  sentAt: number
  secret: boolean
  /** The only seats that may see it, if not all. */
  audience: Id[] | null
  prompts: Prompt[]
  events: GameEvent[]
  cast: Cast
  reads: string[]
  /** What it would write if it ended here. */
  writes: string[]
}

export function pendingsOf(entities: Entities): Pending[] {
  return entitiesOfKind<Pending>(entities, 'pending').sort((a, b) => a.sentAt - b.sentAt)
}

/** The seat that a prompt waits for. The GM may answer it too. */
export function seatAsked(entities: Entities, who: Id | null, secret: boolean): Id {
  return (secret ? undefined : holderOf(entities, who)?.id) ?? gmSeat
}

export function seatPrompted(entities: Entities, pending: Pending, prompt: Prompt): Id {
  return seatAsked(
    entities,
    prompt.who,
    pending.secret || (prompt.kind === 'dice' ? prompt.secret : prompt.gm === true),
  )
}

/** By a prompt's purpose: `ask`, `suggested`, or the kind of option to take. */
export type Orders = Record<string, string>

/** The GM's own characters answer by themselves until told otherwise. */
export function standingOrder(entities: Entities, who: Id, purpose: string): string {
  const order = own((entities.get(`orders:${who}`) as Orders | undefined) ?? {}, purpose)
  if (order) return order
  const character = entities.get(`character:${who}`) as Character | undefined
  return character?.role === 'player' || holderOf(entities, who) ? 'ask' : 'suggested'
}
