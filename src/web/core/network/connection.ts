import type { Id } from '../../../engine/state.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { randomId } from '../../../table/campaign/ids.ts'
import type { FormerSeat } from '../../../table/campaign/seats/former-seats.ts'
import { patched } from '../../../table/patch.ts'
import type {
  ClientMessage,
  EntryView,
  Glimpse,
  LogPage,
  Pointed,
  Query,
  Search,
  Seen,
  ServerMessage,
  Update,
  View,
  ViewParts,
  Want,
} from '../../../table/protocol.ts'
import { messageKilobytes } from '../../../table/routes.ts'
import type { TableArgs } from '../../../table/running/dispatch.ts'
import type { PageFound } from '../../../table/search/pages.ts'
import type { Spot } from '../../../table/showing/shown.ts'
import { refuse } from '../../words.ts'
import { Signal } from '../browser/signal.ts'
import { openSocket, type Socket } from './socket.ts'
import { hasArrived, partsToKeep, Wants } from './wants.ts'

export interface Snapshot {
  status: 'connecting' | 'online' | 'offline' | 'denied'
  /** Empty until the first welcome. */
  view: View
  log: LogPage
  /** The entries of the latest update, to announce. */
  fresh: EntryView[]
  online: Id[]
}

/** Some parts are missing until the seat has been welcomed and admitted. */
export function partsOf({ view }: { view: View }): Partial<ViewParts> {
  return view as Partial<ViewParts>
}

/** What each query gives. */
interface Answers {
  log: LogPage
  entry: EntryView[]
  searchLog: LogPage
  searchPages: PageFound[]
  entries: EntryView[]
  reverted: EntryView[]
  viewAs: Glimpse
  formerSeats: FormerSeat[]
}

type Request = Extract<ClientMessage, { id: string }>

interface Awaiting {
  request: Request
  resolve(result: unknown): void
  reject(refusal: Refusal): void
}

/** Older entries leave the page, and come back on request. */
const maxEntries = 400

function updated({ log }: Snapshot, update: Update): Partial<Snapshot> {
  const kept = log.entries.map((entry) => update.revised.find(({ id }) => id === entry.id) ?? entry)
  const entries = [...kept, ...update.added]
  return {
    log: { entries: entries.slice(-maxEntries), more: log.more || entries.length > maxEntries },
    ...(update.added.length > 0 && { fresh: update.added }),
  }
}

/** One seat's link to its table. What was sent and not answered goes again after a break, under the same id. */
export class Connection {
  readonly snapshot = new Signal<Snapshot>({
    status: 'connecting',
    view: {},
    log: { entries: [], more: false },
    fresh: [],
    online: [],
  })
  /** The latest time that someone pointed at a picture. */
  readonly pointed = new Signal<Pointed | undefined>(undefined)
  readonly #token: string
  readonly #awaiting = new Map<string, Awaiting>()
  readonly #wants = new Wants()
  /** Those that the table was last told of. */
  #wanted = ''
  /** The view as the table has told it, and what stands in for the wanted parts after a welcome. */
  #told: View = {}
  #kept: View = {}
  #socket: Socket | undefined

  constructor(token: string) {
    this.#token = token
  }

  /** Gives the function that closes it. */
  open(): () => void {
    this.#socket = openSocket({
      onOpen: () => this.#post({ type: 'hello', token: this.#token, lean: true }),
      onMessage: (message) => this.#receive(message),
      onClose: () => this.snapshot.get().status === 'online' && this.#patch({ status: 'offline' }),
    })
    return this.#socket.close
  }

  /** Throws a `Refusal` if the table turns it down. */
  async send<Type extends keyof TableArgs>(type: Type, args: TableArgs[Type], seen?: Seen): Promise<void> {
    const request: Request = { type: 'command', id: randomId(), command: { type, args }, seen }
    // The server would close the socket on a very large one, which would then be sent again for ever.
    if (new Blob([JSON.stringify(request)]).size > messageKilobytes * 1024)
      refuse('messageTooLarge', { limit: messageKilobytes })
    await this.#ask(request)
  }

  query<Q extends Query | Search>(query: Q): Promise<Answers[Q['type']]> {
    return this.#ask({ type: 'query', id: randomId(), query }) as Promise<Answers[Q['type']]>
  }

  /** Has the view hold these parts. Gives the function that lets them go. Components call `useWanted`. */
  want(wants: readonly Want[]): () => void {
    const release = this.#wants.hold(wants)
    // One message for all that a screen wants.
    queueMicrotask(() => this.#tellWants())
    return release
  }

  /** Gives the view, once it holds these parts. */
  async fetch(...wants: Want[]): Promise<ViewParts> {
    const release = this.want(wants)
    await this.snapshot.until(({ view }) => hasArrived(view, wants))
    release()
    return this.snapshot.get().view as ViewParts
  }

  /** It is not sent again after a break: the moment has passed. */
  point(shown: Id, { x, y }: Spot): void {
    if (this.snapshot.get().status === 'online') this.#post({ type: 'point', shown, x, y })
  }

  async loadOlder(): Promise<void> {
    const before = this.snapshot.get().log.entries[0]?.id
    const page = await this.query({ type: 'log', before, brief: true })
    const { entries } = this.snapshot.get().log
    if (entries[0]?.id === before) this.#patch({ log: { entries: [...page.entries, ...entries], more: page.more } })
  }

  #ask(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#awaiting.set(request.id, { request, resolve, reject })
      if (this.snapshot.get().status === 'online') this.#post(request)
    })
  }

  #tellWants(): void {
    const wants = this.#wants.list()
    if (this.snapshot.get().status !== 'online' || `${wants}` === this.#wanted) return
    this.#wanted = `${wants}`
    this.#post({ type: 'want', wants })
  }

  #view(told: View): View {
    this.#told = told
    if (partsOf({ view: told }).wanted?.length) this.#kept = {}
    return { ...told, ...this.#kept }
  }

  #post(message: ClientMessage): void {
    this.#socket?.post(message)
  }

  #patch(changes: Partial<Snapshot>): void {
    this.snapshot.set({ ...this.snapshot.get(), ...changes })
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'welcome') {
      const wasOnline = this.snapshot.get().status === 'online'
      this.#kept = partsToKeep(this.snapshot.get().view)
      this.#patch({ status: 'online', view: this.#view(message.view), log: message.log, online: message.online })
      this.#wanted = ''
      this.#tellWants()
      if (!wasOnline) for (const { request } of this.#awaiting.values()) this.#post(request)
    } else if (message.type === 'update')
      this.#patch({ ...updated(this.snapshot.get(), message), view: this.#view(patched(this.#told, message.patches)) })
    else if (message.type === 'online') this.#patch({ online: message.online })
    else if (message.type === 'pointed') this.pointed.set(message)
    else if (message.type === 'reply') this.#settle(message)
    else if (message.type === 'denied') {
      this.#patch({ status: 'denied' })
      this.#socket?.close()
    }
  }

  #settle({ id, result, refusal }: Extract<ServerMessage, { type: 'reply' }>): void {
    const awaiting = this.#awaiting.get(id)
    this.#awaiting.delete(id)
    if (refusal && 'key' in refusal) awaiting?.reject(new Refusal(refusal.key, refusal.params))
    else awaiting?.resolve(result)
  }
}
