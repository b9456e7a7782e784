import type { WebSocket } from '@fastify/websocket'
import { refuse } from '../engine/label.ts'
import type { ClientMessage, ServerMessage } from '../table/protocol.ts'
import { reasonFor } from './failure.ts'
import type { Guest, Room } from './room.ts'
import { clientMessage, identified } from './schemas.ts'
import type { Services } from './services.ts'

const closeCodes = { denied: 1008, fault: 1011 }

/** Speaks the protocol on one socket, from `hello` to its end. */
export class Connection {
  readonly #socket: WebSocket
  readonly #services: Services
  readonly #helloTimer: NodeJS.Timeout
  #seated: { room: Room; guest: Guest } | undefined

  constructor(socket: WebSocket, services: Services) {
    this.#socket = socket
    this.#services = services
    this.#helloTimer = setTimeout(() => socket.terminate(), services.limits.helloMs)
  }

  listen(): void {
    // `hello` may have to load a game: what follows it waits its turn.
    let turn = Promise.resolve()
    this.#socket.on('message', (data: Buffer) => {
      turn = turn.then(() => this.#receive(data)).catch((fault) => this.#fail(fault))
    })
    this.#socket.on('close', () => {
      clearTimeout(this.#helloTimer)
      this.#seated?.room.leave(this.#seated.guest)
    })
    dropWhenSilent(this.#socket, this.#services.limits.pingMs)
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN
  }

  async #receive(data: Buffer): Promise<void> {
    if (!this.#isOpen) return
    const json = jsonOf(data)
    const message = data.length > this.#services.limits.messageBytes ? undefined : clientMessage.safeParse(json).data
    if (message?.type === 'ping') this.#send({ type: 'pong' })
    else if (message?.type === 'hello' && !this.#seated) await this.#greet(message.token)
    else this.#reply(identified.safeParse(json).data?.id ?? '', message)
  }

  async #greet(token: string): Promise<void> {
    const grant = this.#services.store.tokens.grantOf(token)
    if (grant?.kind !== 'seat') return this.#deny()
    clearTimeout(this.#helloTimer)
    const room = await this.#services.rooms.open(grant.campaign)
    if (!this.#isOpen) return
    const guest: Guest = {
      seat: grant.seat,
      send: (message) => this.#send(message),
      deny: () => this.#deny(),
      fail: (fault) => this.#fail(fault),
    }
    this.#seated = { room, guest }
    room.enter(guest)
  }

  #reply(id: string, message: ClientMessage | undefined): void {
    try {
      this.#send({ type: 'reply', id, result: this.#resultOf(message) })
    } catch (thrown) {
      this.#send({ type: 'reply', id, refusal: reasonFor(thrown, this.#services.report) })
    }
  }

  #resultOf(message: ClientMessage | undefined): unknown {
    if (message?.type !== 'command' && message?.type !== 'query') return refuse('badMessage')
    const { room, guest } = this.#seated ?? refuse('denied')
    if (message.type === 'command') return room.submit(guest.seat, message.command, message.id)
    const { query } = message
    return query.type === 'log'
      ? room.table.log(guest.seat, query.before)
      : room.table.reverted(guest.seat, query.entry)
  }

  #send(message: ServerMessage): void {
    if (!this.#isOpen) return
    if (this.#socket.bufferedAmount > this.#services.limits.backlogBytes) this.#socket.terminate()
    else this.#socket.send(JSON.stringify(message))
  }

  #deny(): void {
    this.#send({ type: 'denied' })
    this.#socket.close(closeCodes.denied)
  }

  #fail(fault: unknown): void {
    this.#services.report(fault)
    this.#socket.close(closeCodes.fault)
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
