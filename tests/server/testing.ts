import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { type ClientOptions, WebSocket } from 'ws'
import { loadGame } from '../../src/games/index.ts'
import { type ServerOptions, startServer } from '../../src/server/server.ts'
import { liveSurroundings } from '../../src/table/campaign.ts'
import { toyGame } from './toy-game.ts'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A client that keeps its view as the web app does, and every message as it came. */
class Client {
  messages = []
  view = {}
  log = []
  online = []
  socket: WebSocket
  /** Gives the close code. */
  closed: Promise<number>
  #read = 0

  constructor(socket: WebSocket) {
    this.socket = socket
    this.closed = new Promise((resolve) => socket.on('close', resolve))
    socket.on('message', (data) => this.#take(JSON.parse(data.toString())))
    onTestFinished(() => socket.terminate())
  }

  #take(message) {
    this.messages.push(message)
    if (message.online) this.online = message.online
    if (message.type === 'welcome') {
      this.view = { ...message.view }
      this.log = message.log.entries
    }
    if (message.type !== 'update') return
    for (const [key, part] of Object.entries(message.parts)) {
      if (part === null) delete this.view[key]
      else this.view[key] = part
    }
    this.log = [...this.log.map((old) => message.revised.find(({ id }) => id === old.id) ?? old), ...message.added]
  }

  get pending() {
    return Object.entries(this.view).find(([key]) => key.startsWith('pending:'))?.[1]
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message))
  }

  /** Sends a message, and gives the next one of this type. */
  async exchange(message, type = 'reply') {
    const from = this.messages.length
    this.send(message)
    for (;;) {
      const found = this.messages.slice(from).find((received) => received.type === type)
      if (found) return found
      await once(this.socket, 'message')
    }
  }

  attempt(type, args = {}, id = crypto.randomUUID()) {
    return this.exchange({ type: 'command', id, command: { type, args } })
  }

  async command(type, args = {}, id = crypto.randomUUID()) {
    expect(await this.attempt(type, args, id)).toEqual({ type: 'reply', id })
  }

  query(query) {
    return this.exchange({ type: 'query', id: 'query', query })
  }

  /** All that the server has sent since the last call. A ping and its pong prove that nothing is on its way. */
  async news() {
    await this.exchange({ type: 'ping' }, 'pong')
    const news = this.messages.slice(this.#read).filter(({ type }) => type !== 'pong')
    this.#read = this.messages.length
    return news
  }

  async answer(option) {
    await this.news()
    await this.command('answer', { pending: this.pending.id, prompt: this.pending.prompts[0].key, option })
  }
}

/** Talks to the server that printed this link. */
export function visit(link: string, address = '127.0.0.1') {
  const base = `${address}:${new URL(link).port}`

  async function request(route: string, token?: string, body?: unknown, headers = {}) {
    const [method, path] = route.split(' ')
    const response = await fetch(`http://${base}/api/${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    return { status: response.status, body: await response.json() }
  }

  async function call(route: string, token?: string, body?: unknown) {
    const response = await request(route, token, body)
    expect(response).toMatchObject({ status: 200 })
    return response.body
  }

  async function connect(options?: ClientOptions) {
    const client = new Client(new WebSocket(`ws://${base}/api/socket`, options))
    await once(client.socket, 'open')
    return client
  }

  async function sit(token: string, options?: ClientOptions) {
    const client = await connect(options)
    await client.exchange({ type: 'hello', token }, 'welcome')
    return client
  }

  return { url: `http://${base}/`, host: link.split('/').at(-1), request, call, connect, sit }
}

/** A real server on loopback, whose dice all show 4. */
export async function launch(options: ServerOptions = {}) {
  const faults = []
  let now = 1_000_000
  const server = await startServer({
    port: 0,
    data: options.data ?? tempFolder(),
    surroundings: { ...liveSurroundings(() => ++now), dice: () => 4 },
    loadGame: async (id) => (id === 'toy' ? toyGame : loadGame(id)),
    networkAddresses: () => [],
    report: (fault) => faults.push(fault),
    ...options,
  })
  onTestFinished(() => server.close())
  return { ...server, ...visit(server.link), faults }
}

/** A campaign with its GM, and a player who holds Aude. Both have read their news. */
export async function evening(server) {
  const campaign = await server.call('POST campaigns', server.host, { game: 'toy', name: 'Le Gué' })
  const gm = await server.sit(campaign.token)
  await gm.command('addCharacters', {
    characters: [
      { id: 'aude', name: 'Aude' },
      { id: 'brice', name: 'Brice' },
    ],
  })
  const invitation = (await server.call('POST invitations', campaign.token)).token
  const { token } = await server.call('POST seats', invitation, { name: 'Léa', role: 'player', character: 'aude' })
  const player = await server.sit(token)
  const seat = player.view.seat.id
  await gm.command('admit', { seat })
  await Promise.all([gm.news(), player.news()])
  return { id: campaign.id, gm, player, seat, tokens: { gm: campaign.token, invitation, player: token } }
}

export function refusal(key: string, params?: object) {
  return { refusal: { key: `refusal.${key}`, ...(params && { params }) } }
}
