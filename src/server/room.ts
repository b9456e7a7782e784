import { isSame } from '../engine/data.ts'
import type { Id } from '../engine/state.ts'
import type { SeatRequest, ServerMessage, View } from '../table/protocol.ts'
import type { Seat } from '../table/seats.ts'
import type { Outcome, Table } from '../table/table.ts'
import type { Limits } from './limits.ts'
import { Pace } from './pace.ts'

/** One socket, as a room sees it. */
export interface Guest {
  readonly seat: Id
  send(message: ServerMessage): void
  /** Says `denied` and closes. */
  deny(): void
  /** Closes, so that the client comes back and starts afresh. */
  drop(fault?: unknown): void
}

/** What a guest was last told. */
interface Told {
  standing: string
  view: View
  online: string
}

const nothing: Outcome = { added: [], revised: [] }

/** A table and the sockets around it, which it keeps up to date. */
export class Room {
  readonly #open: () => Table
  readonly #limits: Limits
  readonly #guests = new Map<Guest, Told>()
  readonly #paces = new Map<Id, Pace>()
  #table: Table | undefined
  #usedAt = performance.now()

  constructor(open: () => Table, limits: Limits) {
    this.#open = open
    this.#limits = limits
    this.#table = open()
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

  paceOf(seat: Id): Pace {
    const pace = this.#paces.get(seat) ?? new Pace(this.#limits)
    this.#paces.set(seat, pace)
    return pace
  }

  enter(guest: Guest): void {
    const others = [...this.#guests.keys()].filter(({ seat }) => seat === guest.seat)
    for (const oldest of others.slice(0, Math.max(0, others.length + 1 - this.#limits.socketsPerSeat))) {
      this.#guests.delete(oldest)
      oldest.drop()
    }
    this.#guests.set(guest, { standing: '', view: {}, online: '' })
    this.announce(nothing, [guest])
  }

  leave(guest: Guest): void {
    if (this.#guests.delete(guest)) this.announce(nothing, [])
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

  /** Brings these guests' views up to date, then everyone's list of who is online. */
  announce(outcome: Outcome, guests: readonly Guest[] = [...this.#guests.keys()]): void {
    const online = this.#online()
    for (const guest of guests) {
      const seat = this.table.seat(guest.seat)
      try {
        if (seat) this.#update(guest, seat, outcome, online)
        else guest.deny()
      } catch (fault) {
        guest.drop(fault)
      }
    }
    const listed = online.join()
    for (const [guest, told] of this.#guests) {
      if (told.online === listed || !this.table.seat(guest.seat)?.admitted) continue
      told.online = listed
      guest.send({ type: 'online', online })
    }
  }

  #update(guest: Guest, seat: Seat, outcome: Outcome, online: Id[]): void {
    const { table } = this
    const told = this.#guests.get(guest) as Told
    const before = told.view
    const view = table.view(seat.id)

    // Which past entries a seat may read depends on whom it holds.
    const standing = `${seat.admitted} ${seat.characters}`
    if (standing !== told.standing) {
      const shown = seat.admitted ? online : []
      Object.assign(told, { standing, view, online: shown.join() })
      guest.send({ type: 'welcome', view, log: table.log(seat.id), online: shown })
      return
    }

    const parts: View = {}
    for (const key in view) {
      if (!isSame(before[key], view[key])) parts[key] = view[key]
    }
    for (const key in before) if (!(key in view)) parts[key] = null
    told.view = view
    const { added, revised } = seat.admitted ? outcome : nothing
    const entries = { added: table.show(seat.id, added), revised: table.show(seat.id, revised) }
    // Even an empty update would betray a secret roll.
    if (Object.keys(parts).length + entries.added.length + entries.revised.length === 0) return
    guest.send({ type: 'update', parts, ...entries })
  }

  #online(): Id[] {
    const seats = new Set([...this.#guests.keys()].map(({ seat }) => seat))
    return [...seats].filter((id) => this.table.seat(id)?.admitted).sort()
  }
}
