// What a seat is shown, and what crosses the wire. Types only, so that the web app can share them.
import type { Sight } from '../engine/game.ts'
import type { CommandCall } from '../engine/play.ts'
import type { Content } from '../engine/rules/content.ts'
import type { Prompt } from '../engine/runs/live.ts'
import type { Clock, GameEvent, GameTypes, Id, Role } from '../engine/state.ts'
import type { Label } from '../engine/words/label.ts'
import type { Away } from './campaign/away.ts'
import type { Group } from './campaign/groups.ts'
import type { Evening } from './campaign/notebook/notebook.ts'
import type { Posts } from './campaign/notebook/posts.ts'
import type { Seat } from './campaign/seats/seats.ts'
import type { Stash } from './campaign/stash.ts'
import type { Entry } from './journal/journal.ts'
import type { Patches } from './patch.ts'
import type { Orders } from './running/pending.ts'
import type { Search } from './search/search.ts'
import type { Picture } from './showing/picture.ts'
import type { ShownPart, Spot } from './showing/shown.ts'
import type { Handed } from './story/loot.ts'
import type { Page } from './story/page.ts'
import type { Heads } from './views/heads.ts'
import type { Query } from './views/queries.ts'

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
  /** For a lean socket: how many events of a long entry were left out. The query `entry` gives them all. */
  omitted?: number
}

export interface PendingView extends Story {
  id: Id
  sentAt: number
  /** The prompts that this seat may answer, each with the seat it waits for. */
  prompts: (Prompt & { seat: Id })[]
  /** Whom the table waits for: a character's name, or `null` for the GM. */
  awaited: (string | null)[]
  canTakeBack: boolean
  /** For the GM: the only seats that may know of it, if not all. */
  audience?: Id[]
}

/** A character as anyone who knows of them sees them. */
export interface CharacterView<Look = unknown> {
  id: Id
  name: string
  role: Role
  tagline?: string
  sight: Exclude<Sight, 'hidden'>
  look: Look
}

export type SeatView = Pick<Seat, 'id' | 'name' | 'role' | 'admitted' | 'characters' | 'formerly'>

/** For the GM: what Undo and Redo would act on. */
export interface HistoryView {
  undo: EntryView | null
  redo: EntryView | null
}

/** All that a seat may see, in parts. A seat that is not admitted yet gets `campaign` and `seat` alone. */
export type ViewParts<S extends GameTypes = GameTypes, Look = unknown> = Heads & {
  campaign: Campaign
  /** Its own. */
  seat: Seat
  seats: SeatView[]
  clock: Clock
  settings: S['settings']
  content: Content
  world?: Partial<S['world']>
  stash?: Stash
  groups?: Group[]
  evenings?: Evening[]
  /** For the GM. */
  history?: HistoryView
  /** For the GM. */
  posted?: Id
  /** For the GM. */
  posts?: Posts
  /** For the GM. */
  handed?: Handed
  /** In a lean view: what it holds of all that comes on demand. */
  wanted?: readonly Want[]
  /** In a lean view: the number of characters offstage. */
  offstage?: number
  /** In a lean view, in place of `evenings`. */
  [key: `evening:${Id}`]: Evening | undefined
  [key: `figure:${Id}`]: CharacterView<Look> | undefined
  /** Where the sheet is open to it. */
  [key: `character:${Id}`]: S['character'] | undefined
  /** Where it holds the character. */
  [key: `notes:${Id}`]: string | undefined
  /** Where it holds the character. */
  [key: `orders:${Id}`]: Orders | undefined
  /** A `data:` address or, in a lean view, the hash of a picture. */
  [key: `portrait:${Id}`]: string | undefined
  /** For the GM. */
  [key: `picture:${Id}`]: Picture | undefined
  [key: `shown:${Id}`]: ShownPart | undefined
  [key: `away:${Id}`]: Away | undefined
  [key: `fight:${Id}`]: S['fight'] | undefined
  [key: `pending:${Id}`]: PendingView | undefined
  [key: `page:${Id}`]: Page | undefined
}

/** `ViewParts`, as they travel and are patched. */
export type View = Record<string, unknown>

/** Something that a lean view holds only on demand. */
export type Want =
  /** One part or, with no id, all of that kind. */
  | `${'page' | 'shown' | 'picture' | 'away' | 'evening'}:${Id}`
  | `${'page' | 'shown' | 'away' | 'evening'}Head:`
  | 'handed'
  /** The part that was last shown to everyone. */
  | 'lastShown'
  /** In `content`, beside the entries in use: every entry's figures; every entry's texts too; one whole entry. */
  | 'content'
  | 'descriptions'
  | `entry/${string}:${Id}`

export interface ViewOptions {
  /** Leaves out the bytes of portraits, the middle of long entries, and all that a `Want` names. */
  lean?: boolean | undefined
  wants?: readonly Want[] | undefined
}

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

export type { Query, Search }

/** What the sender of a command had on screen. The table refuses a command that is late for it. */
export interface Seen {
  /** The game's `moment` of each fight that it may bear on. */
  fights?: Record<Id, string> | undefined
  /** The clock. */
  time?: number | undefined
  /** The lead of the group that it names. */
  ahead?: number | undefined
  /** The entry that Redo offered. */
  redo?: Id | undefined
  /** The open prompts, as `<pending>/<key>`, for a command that names none. */
  prompts?: string[] | undefined
}

export type ClientMessage =
  /** The first message. Tokens never go in addresses, where logs would keep them. `lean` asks for lean views. */
  | { type: 'hello'; token: string; lean?: boolean | undefined }
  /** A command that is sent again with the same id applies once. */
  | { type: 'command'; id: string; command: CommandCall; seen?: Seen | undefined }
  | { type: 'query'; id: string; query: Query | Search }
  /** For a lean socket. It replaces the last one, and an update answers it. A welcome starts again from none. */
  | { type: 'want'; wants: readonly Want[] }
  /** At a picture that was shown. It is neither stored nor answered. */
  | ({ type: 'point'; shown: Id } & Spot)
  | { type: 'ping' }

export interface Update {
  type: 'update'
  /** To apply to the view, with `patched`. */
  patches: Patches
  added: EntryView[]
  /** They replace the entries of the same id. */
  revised: EntryView[]
}

/** Goes to the seats that have this picture, when one of them points at it. */
export interface Pointed extends Spot {
  type: 'pointed'
  shown: Id
  seat: Id
}

export type ServerMessage =
  /** Replaces all that the client knew. Sent after `hello`, and again when the seat is admitted or changes hands. */
  | { type: 'welcome'; view: View; log: LogPage; online: Id[] }
  | Update
  | Pointed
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
