import { own } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Prompt, RunInputs } from '../../engine/runs/live.ts'
import type { GameEvent, Id } from '../../engine/state.ts'
import { gmSeat, seatHolding } from '../campaign/seats/seats.ts'
import type { CampaignState } from '../entities.ts'
import type { Cast, Entry } from '../journal/journal.ts'

/** A command and what it has been given so far. */
export interface Attempt {
  id: Id
  call: CommandCall
  by: Entry['by']
  memory: RunInputs
  /** The keys of what people answered or typed, in order, so that the last can be taken back. */
  given: string[]
}

/** A command that waits for answers. It has changed nothing yet. */
export interface Pending extends Attempt {
  sentAt: number
  secret: boolean
  /** The only seats that may see it, if not all. */
  audience: Id[] | null
  /** As for an entry. */
  privy?: Id[]
  prompts: Prompt[]
  events: GameEvent[]
  cast: Cast
  reads: string[]
  /** What it would write if it ended here. */
  writes: string[]
}

export function pendingsOf(entities: CampaignState): Pending[] {
  return entitiesOfKind(entities, 'pending').sort((a, b) => a.sentAt - b.sentAt)
}

/** The seat that a prompt waits for. The GM may answer it too. */
export function seatAsked(entities: CampaignState, who: Id | null, secret: boolean): Id {
  return (secret ? undefined : seatHolding(entities, who)?.id) ?? gmSeat
}

export function seatPrompted(entities: CampaignState, pending: Pending, prompt: Prompt): Id {
  return seatAsked(
    entities,
    prompt.who,
    pending.secret || (prompt.kind === 'dice' ? prompt.secret : prompt.gm === true),
  )
}

/** By a prompt's purpose: `ask`, `suggested`, or the kind of option to take. */
export type Orders = Record<string, string>

/** The GM's own characters answer by themselves until told otherwise. */
export function standingOrder(entities: CampaignState, who: Id, purpose: string): string {
  const order = own(entities.get(`orders:${who}`) ?? {}, purpose)
  if (order) return order
  const character = entities.get(`character:${who}`)
  return character?.role === 'player' || seatHolding(entities, who) ? 'ask' : 'suggested'
}
