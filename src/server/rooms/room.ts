import { isSame } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import type { Seat } from '../../table/campaign/seats/seats.ts'
import type { WholeState } from '../../table/entities.ts'
import type { SeatRequest, ServerMessage, View, ViewOptions, Want } from '../../table/protocol.ts'
import type { ShownPart, Spot } from '../../table/showing/shown.ts'
import type { Outcome, Table } from '../../table/table.ts'
import { SeatUpdates } from '../../table/views/updates.ts'
import type { Limits } from '../limits.ts'
import { Searches } from './searches.ts'
import { Throttle } from './throttle.ts'

/** One socket, as a room sees it. */
export interface Guest extends ViewOptions {
  readonly seat: Id
  /** Takes a message as JSON. */
  send(message: string): void
  /** Says `denied` and closes. */
  deny(): void
  /** Closes, so that the client comes back and starts afresh. */
  drop(fault?: unknown): void
}

/** What a guest was last told. */
interface Told {
  standing: string
  view: View
  online: Id[]
}

function partIn(told: Told | undefined, shown: Id): ShownPart | undefined {
  return told?.view[`shown:${shown}`] as ShownPart | undefined
}

const nothing: Outcome = { added: [], revised: [] }

/** Gives a function that turns messages into JSON, once for those that follow one another and are the same. */
function encoder(): (message: ServerMessage) => string {
  let last: { message: ServerMessage; json: string } | undefined
  return (message) => {
    if (!last || !isSame(last.message, message)) last = { message, json: JSON.stringify(message) }
    return last.json
  }
}

/** A table and the sockets around it, which it keeps up to date. */
export class Room {
  /** Called once the guests have been told of a change. It must neither throw nor take time. */
  onChange: ((table: Table, outcome: Outcome) => void) | undefined
  readonly searches = new Searches()
  readonly #open: () => Table
  readonly #limits: Limits
  readonly #guests = new Map<Guest, Told>()
  readonly #throttles = new Map<Id, Throttle>()
  #table: Table | undefined
  /** The state that every guest was last told of. */
  #announced: WholeState
  #usedAt = performance.now()

  constructor(open: () => Table, limits: Limits) {
    this.#open = open
    this.#limits = limits
    this.#table = open()
    this.#announced = this.#table.entities
  }

  get table(): Table {
    this.#usedAt = performance.now()
    this.#table ??= this.#open()
    return this.#table
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0
  }

  get isIdle(): boolean {
    return this.isEmpty && performance.now() - this.#usedAt >= this.#limits.idleMs
  }

  /** After a write that failed, the table in memory may be ahead of the disk: it will be read again. */
  forget(): void {
    this.#table = undefined
  }

  /** After a repair, the disk may hold less than the table in memory. */
  reread(): void {
    this.forget()
    this.announce(nothing)
  }

  throttleOf(seat: Id): Throttle {
    const throttle = this.#throttles.get(seat) ?? new Throttle(this.#limits)
    this.#throttles.set(seat, throttle)
    return throttle
  }

  enter(guest: Guest): void {
    const others = [...this.#guests.keys()].filter(({ seat }) => seat === guest.seat)
    for (const oldest of others.slice(0, Math.max(0, others.length + 1 - this.#limits.socketsPerSeat))) {
      this.#guests.delete(oldest)
      oldest.drop()
    }
    this.#guests.set(guest, { standing: '', view: {}, online: [] })
    this.announce(nothing)
  }

  leave(guest: Guest): void {
    if (this.#guests.delete(guest)) this.announce(nothing)
  }

  /** Turns everyone out, for good. */
  close(): void {
    const guests = [...this.#guests.keys()]
    this.#guests.clear()
    for (const guest of guests) guest.deny()
  }

  requestSeat(request: SeatRequest): Id {
    const seat = this.table.requestSeat(request)
    this.announce(nothing)
    return seat
  }

  /** Gives a lean guest these parts from now on, in place of those that it last wanted. */
  want(guest: Guest, wants: readonly Want[]): void {
    const [told, seat] = [this.#guests.get(guest), this.table.seat(guest.seat)]
    if (!told || !seat || !guest.lean) return
    guest.wants = wants
    const update = new SeatUpdates(this.table, undefined, nothing).updateFor(seat, told.view, guest)
    if (update) guest.send(JSON.stringify(update))
  }

  /** Tells all who have the picture, if this guest has it. */
  point(guest: Guest, { shown, x, y }: Spot & { shown: Id }): void {
    const hasIt = (each: Guest): boolean => partIn(this.#guests.get(each), shown)?.content.kind === 'picture'
    if (!hasIt(guest)) return
    const json = JSON.stringify({ type: 'pointed', shown, x, y, seat: guest.seat } satisfies ServerMessage)
    for (const other of this.#guests.keys()) if (hasIt(other)) other.send(json)
  }

  /** Brings everyone's view up to date, and their list of who is online. */
  announce(outcome: Outcome): void {
    const { table } = this
    const updates = new SeatUpdates(table, this.#announced, outcome)
    const hasChanged = this.#announced !== table.entities
    this.#announced = table.entities
    const [online, encode] = [this.#online(), encoder()]
    for (const [guest, told] of this.#guests) {
      const seat = table.seat(guest.seat)
      try {
        if (seat) for (const message of this.#news(seat, guest, told, updates, online)) guest.send(encode(message))
        else guest.deny()
      } catch (fault) {
        guest.drop(fault)
      }
    }
    if (hasChanged) this.onChange?.(table, outcome)
  }

  #news(seat: Seat, options: ViewOptions, told: Told, updates: SeatUpdates, everyone: Id[]): ServerMessage[] {
    const online = seat.admitted ? everyone : []
    const isListed = isSame(told.online, online)
    told.online = online
    // Which past entries a seat may read depends on whom it holds, and on the seats that it has taken over.
    const standing = `${seat.admitted} ${seat.characters} ${seat.formerly}`
    if (standing !== told.standing) {
      options.wants = []
      Object.assign(told, { standing, view: this.table.view(seat.id, options) })
      return [{ type: 'welcome', view: told.view, log: this.table.log(seat.id, undefined, options), online }]
    }
    const update = updates.updateFor(seat, told.view, options)
    return [...(update ? [update] : []), ...(isListed ? [] : [{ type: 'online', online } as const])]
  }

  #online(): Id[] {
    const seats = new Set([...this.#guests.keys()].map(({ seat }) => seat))
    const { table } = this
    return [...seats].filter((id) => table.seat(id)?.admitted).sort()
  }
}
