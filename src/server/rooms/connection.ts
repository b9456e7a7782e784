import type { WebSocket } from '@fastify/websocket'
import type { Id } from '../../engine/state.ts'
import { withoutNote } from '../../engine/words/label.ts'
import { seatsOf } from '../../table/campaign/seats/seats.ts'
import type { ServerMessage } from '../../table/protocol.ts'
import { flawOf } from '../../table/records.ts'
import { refusalFor } from '../failure.ts'
import { clientMessage, identified, type Received } from '../http/schemas.ts'
import type { Services } from '../services.ts'
import { refuse } from '../words.ts'
import type { Guest, Room } from './room.ts'
import { isSearch } from './searches.ts'
import { Throttle } from './throttle.ts'

const closeCodes = { denied: 1008, comeBack: 1011 }
/** With more messages than this waiting their turn, the socket is no longer read. */
const maxWaiting = 8

/** Speaks the protocol on one socket, from `hello` to its end. */
export class Connection {
  readonly #socket: WebSocket
  readonly #services: Services
  readonly #helloTimer: NodeJS.Timeout
  #throttle: Throttle
  #seated: { campaign: Id; room: Room; guest: Guest } | undefined
  /** In bytes: the largest message since nothing last waited to be sent. */
  #largest = 0

  constructor(socket: WebSocket, services: Services) {
    this.#socket = socket
    this.#services = services
    this.#throttle = new Throttle(services.limits)
    this.#helloTimer = setTimeout(() => socket.terminate(), services.limits.helloMs)
  }

  listen(): void {
    let turn = Promise.resolve()
    let waiting = 0
    this.#socket.on('message', (data: Buffer) => {
      const isBehind = waiting++ > 0
      if (waiting > maxWaiting) this.#socket.pause()
      turn = turn
        .then(() => this.#throttle.turn(isBehind))
        .then(() => this.#receive(data))
        .catch((fault) => this.#drop(fault))
        .then(() => {
          if (--waiting === 0) this.#socket.resume()
        })
    })
    this.#socket.on('close', () => {
      clearTimeout(this.#helloTimer)
      try {
        this.#seated?.room.leave(this.#seated.guest)
      } catch (fault) {
        this.#services.report(fault)
      }
    })
    dropWhenSilent(this.#socket, this.#services.limits.pingMs)
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN
  }

  async #receive(data: Buffer): Promise<void> {
    if (!this.#isOpen) return
    const json = this.#throttle.timing(() => jsonOf(data))
    const id = identified.safeParse(json).data?.id ?? ''
    try {
      const message = this.#checked(json, data.length)
      if (message.type === 'ping') this.#send({ type: 'pong' })
      else if (message.type === 'point') this.#seated?.room.point(this.#seated.guest, message)
      else if (message.type === 'want')
        this.#throttle.timing(() => this.#seated?.room.want(this.#seated.guest, message.wants))
      // Not awaited: the seat's commands go on meanwhile.
      else if (message.type === 'query' && isSearch(message.query)) void this.#search(id, message.query)
      else if (message.type !== 'hello') this.#send({ type: 'reply', id, result: await this.#resultOf(message) })
      else if (this.#seated) refuse('badMessage')
      else await this.#greet(message).catch((fault) => this.#drop(fault))
    } catch (thrown) {
      this.#refuse(id, thrown)
    }
  }

  #refuse(id: string, thrown: unknown): void {
    this.#send({ type: 'reply', id, refusal: withoutNote(refusalFor(thrown, this.#services.report).reason) })
  }

  async #search(id: string, query: unknown): Promise<void> {
    try {
      const { room, guest } = this.#seated ?? refuse('denied')
      this.#send({
        type: 'reply',
        id,
        result: await room.searches.run(room.table, guest.seat, query, () => this.#isOpen),
      })
    } catch (thrown) {
      if (this.#isOpen) this.#refuse(id, thrown)
    }
  }

  #checked(json: unknown, bytes: number): Received {
    const { messageBytes, messageDepth } = this.#services.limits
    if (!this.#throttle.admits()) refuse('tooManyRequests')
    if (bytes > messageBytes) refuse('messageTooLarge', { limit: messageBytes / 1024 })
    const flaw = flawOf(json, messageDepth)
    if (flaw === 'tooDeep') refuse('messageTooDeep', { limit: messageDepth })
    return (flaw ? undefined : clientMessage.safeParse(json).data) ?? refuse('badMessage')
  }

  async #greet({ token, lean }: Extract<Received, { type: 'hello' }>): Promise<void> {
    const { store, rooms } = this.#services
    const grant = store.tokens.grantOf(token)
    if (grant?.kind !== 'seat') return this.#deny()
    clearTimeout(this.#helloTimer)
    const { campaign, seat } = grant
    await (await rooms.open(campaign)).throttleOf(seat).turn(false)
    // Asked for again: an empty room may have left memory during the wait.
    const room = await rooms.open(campaign)
    if (!this.#isOpen) return
    const guest: Guest = {
      seat,
      lean,
      send: (json) => this.#write(json),
      deny: () => this.#deny(),
      drop: (fault) => this.#drop(fault),
    }
    this.#throttle = room.throttleOf(seat)
    this.#seated = { campaign, room, guest }
    this.#throttle.timing(() => room.enter(guest))
  }

  async #resultOf(message: Extract<Received, { id: string }>): Promise<unknown> {
    const { campaign, room, guest } = this.#seated ?? refuse('denied')
    const { rooms, store } = this.#services
    if (message.type === 'query') return this.#throttle.timing(() => room.table.query(guest.seat, message.query, guest))
    return rooms.queue.submit(room, this.#throttle, (table) => {
      const before = seatsOf(table.entities)
      const outcome = table.submit(guest.seat, message.command, { id: message.id, seen: message.seen })
      for (const { id } of before) if (!table.seat(id)) store.tokens.revokeSeat(campaign, id)
      return outcome
    })
  }

  #send(message: ServerMessage): void {
    this.#write(JSON.stringify(message))
  }

  #write(json: string): void {
    if (!this.#isOpen) return
    const waiting = this.#socket.bufferedAmount
    if (waiting === 0) this.#largest = 0
    // One message, such as a whole welcome, may be over the limit by itself.
    if (waiting - this.#largest > this.#services.limits.backlogBytes) this.#socket.terminate()
    else this.#socket.send(json)
    this.#largest = Math.max(this.#largest, this.#socket.bufferedAmount - waiting)
  }

  #deny(): void {
    this.#send({ type: 'denied' })
    this.#socket.close(closeCodes.denied)
  }

  #drop(fault?: unknown): void {
    if (fault !== undefined) this.#services.report(fault)
    this.#socket.close(closeCodes.comeBack)
  }
}

function jsonOf(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString())
  } catch {
    return undefined
  }
}

/** A phone that sleeps or leaves the network closes nothing. */
function dropWhenSilent(socket: WebSocket, everyMs: number): void {
  let answered = true
  const timer = setInterval(() => {
    if (answered) socket.ping()
    else socket.terminate()
    answered = false
  }, everyMs)
  socket.on('pong', () => {
    answered = true
  })
  socket.on('close', () => clearInterval(timer))
}
