// What a seat is shown, and what crosses the wire. Types only, so that the web app can share them.
import type { Sight } from '../engine/game.ts'
import type { Label } from '../engine/label.ts'
import type { CommandCall } from '../engine/play.ts'
import type { Prompt } from '../engine/run.ts'
import type { GameEvent, Id, Role } from '../engine/state.ts'
import type { Entry } from './journal.ts'
import type { Patches } from './patch.ts'
import type { Query } from './queries.ts'
import type { Seat } from './seats.ts'

export interface Campaign {
  name: string
  game: string
}

/** Events that a seat may see, with the names of those they mention. */
export interface Story {
  events: GameEvent[]
  names: Record<Id, string>
}

export interface EntryView
  extends Story,
    Pick<Entry, 'id' | 'kind' | 'command' | 'by' | 'sentAt' | 'time' | 'undone' | 'fight'> {
  /** The only seats that see it, if not all. */
  audience: Id[] | null
  /** For the GM: it is all about characters who were hidden at the time, so that players never had it. */
  unseen?: true
}

export interface PendingView extends Story {
  id: Id
  sentAt: number
  /** The prompts that this seat may answer, each with the seat it waits for. */
  prompts: (Prompt & { seat: Id })[]
  /** Whom the table waits for: a character's name, or `null` for the GM. */
  awaited: (string | null)[]
  canTakeBack: boolean
}

/** A character as anyone who knows of them sees them. */
export interface Figure<Look = unknown> {
  id: Id
  name: string
  role: Role
  sight: Exclude<Sight, 'hidden'>
  look: Look
}

export type SeatView = Pick<Seat, 'id' | 'name' | 'role' | 'admitted' | 'characters'>

/** For the GM: what Undo and Redo would act on. */
export interface HistoryView {
  undo: EntryView | null
  redo: EntryView | null
}

/**
 * All that a seat may see, in parts:
 * `campaign`, `seat` (its own), `seats`, `clock`, `settings`, `content`, `world`, `figure:<id>`, `fight:<id>`, `pending:<id>`;
 * `character:<id>` where the sheet is open to it; `notes:<id>` and `orders:<id>` where it holds the character;
 * `stash`, `groups`, `evenings`, `away:<id>`, `portrait:<id>` and `page:<id>` where there are any;
 * `history` and `posted` for the GM. A seat that is not admitted yet gets `campaign` and `seat` alone.
 */
export type View = Record<string, unknown>

export interface LogPage {
  /** Oldest first. */
  entries: EntryView[]
  /** Whether older ones exist. */
  more: boolean
}

export interface Glimpse {
  view: View
  log: LogPage
}

export type { Query }

export type ClientMessage =
  /** The first message. Tokens never go in addresses, where logs would keep them. */
  | { type: 'hello'; token: string }
  /** A command that is sent again with the same id applies once. */
  | { type: 'command'; id: string; command: CommandCall }
  | { type: 'query'; id: string; query: Query }
  | { type: 'ping' }

export interface Update {
  type: 'update'
  /** To apply to the view, with `patched`. */
  patches: Patches
  added: EntryView[]
  /** They replace the entries of the same id. */
  revised: EntryView[]
}

export type ServerMessage =
  /** Replaces all that the client knew. Sent after `hello`, and again when the seat is admitted or changes hands. */
  | { type: 'welcome'; view: View; log: LogPage; online: Id[] }
  | Update
  | { type: 'online'; online: Id[] }
  /** Follows the command's update. `querySchema` says what each query gives. */
  | { type: 'reply'; id: string; result?: unknown; refusal?: Label }
  /** The token is unknown or its seat was revoked. The socket then closes. */
  | { type: 'denied' }
  | { type: 'pong' }

export interface Invitation extends Campaign {
  characters: { id: Id; name: string; taken: boolean }[]
}

export interface SeatRequest {
  name: string
  role: 'player' | 'spectator'
  character?: Id | undefined
}
