import type { CommandCall } from '../engine/play.ts'
import type { Id } from '../engine/state.ts'
import type { SeatRequest, ServerMessage, View } from '../table/protocol.ts'
import { type Seat, seatsOf } from '../table/seats.ts'
import type { Outcome, Table } from '../table/table.ts'

/** One socket, as a room sees it. */
export interface Guest {
  readonly seat: Id
  send(message: ServerMessage): void
  /** Says `denied` and closes. */
  deny(): void
  /** Closes after a fault, so that the client comes back and starts afresh. */
  fail(fault: unknown): void
}

/** What a guest was last told, as JSON. */
interface Told {
  standing: string
  parts: Map<string, string>
  online: string
}

const nothing: Outcome = { added: [], revised: [] }

/** A table and the sockets around it, which it keeps up to date. */
export class Room {
  readonly table: Table
  readonly #onSeatGone: (seat: Id) => void
  readonly #guests = new Map<Guest, Told>()

  constructor(table: Table, onSeatGone: (seat: Id) => void) {
    this.table = table
    this.#onSeatGone = onSeatGone
  }

  enter(guest: Guest): void {
    this.#guests.set(guest, { standing: '', parts: new Map(), online: '' })
    this.#tell(nothing, [guest])
  }

  leave(guest: Guest): void {
    if (this.#guests.delete(guest)) this.#tell(nothing, [])
  }

  submit(seat: Id, command: CommandCall, id: string): void {
    const before = seatsOf(this.table.entities)
    this.#tell(this.table.submit(seat, command, { id }))
    for (const { id } of before) if (!this.table.seat(id)) this.#onSeatGone(id)
  }

  requestSeat(request: SeatRequest): Id {
    const seat = this.table.requestSeat(request)
    this.#tell(nothing)
    return seat
  }

  /** Brings these guests' views up to date, then everyone's list of who is online. */
  #tell(outcome: Outcome, guests: readonly Guest[] = [...this.#guests.keys()]): void {
    const online = this.#online()
    for (const guest of guests) {
      const seat = this.table.seat(guest.seat)
      try {
        if (seat) this.#update(guest, seat, outcome, online)
        else guest.deny()
      } catch (fault) {
        guest.fail(fault)
      }
    }
    const json = JSON.stringify(online)
    for (const [guest, told] of this.#guests) {
      if (told.online === json || !this.table.seat(guest.seat)?.admitted) continue
      told.online = json
      guest.send({ type: 'online', online })
    }
  }

  #update(guest: Guest, seat: Seat, outcome: Outcome, online: Id[]): void {
    const told = this.#guests.get(guest) as Told
    const view = this.table.view(seat.id)
    const before = told.parts
    told.parts = new Map(Object.entries(view).map(([key, part]) => [key, JSON.stringify(part)]))

    // Which past entries a seat may read depends on whom it holds.
    const standing = JSON.stringify([seat.admitted, seat.characters])
    if (standing !== told.standing) {
      const shown = seat.admitted ? online : []
      Object.assign(told, { standing, online: JSON.stringify(shown) })
      guest.send({ type: 'welcome', view, log: this.table.log(seat.id), online: shown })
      return
    }

    const parts: View = {}
    for (const [key, json] of told.parts) if (before.get(key) !== json) parts[key] = view[key]
    for (const key of before.keys()) if (!told.parts.has(key)) parts[key] = null
    const { added, revised } = seat.admitted ? outcome : nothing
    const entries = { added: this.table.show(seat.id, added), revised: this.table.show(seat.id, revised) }
    // Even an empty update would betray a secret roll.
    if (Object.keys(parts).length + entries.added.length + entries.revised.length === 0) return
    guest.send({ type: 'update', parts, ...entries })
  }

  #online(): Id[] {
    const seats = new Set([...this.#guests.keys()].map(({ seat }) => seat))
    return [...seats].filter((id) => this.table.seat(id)?.admitted).sort()
  }
}
