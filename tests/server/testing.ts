import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { type ClientOptions, WebSocket } from 'ws'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { loadGame } from '../../src/games/index.ts'
import { type ServerOptions, startServer } from '../../src/server/server.ts'
import { liveSurroundings } from '../../src/table/campaign/create.ts'
import { patched } from '../../src/table/patch.ts'
import { nextByTactics } from '../conformance/moves.ts'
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
    this.view = patched(this.view, message.patches)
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

  want(...wants) {
    return this.exchange({ type: 'want', wants }, 'update')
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
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    })
    const isPicture = response.headers.get('content-type')?.startsWith('image/')
    return {
      status: response.status,
      body: isPicture ? new Uint8Array(await response.arrayBuffer()) : await response.json(),
    }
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

  async function sit(token: string, { lean, ...options }: ClientOptions & { lean?: boolean } = {}) {
    const client = await connect(options)
    await client.exchange({ type: 'hello', token, lean }, 'welcome')
    return client
  }

  return { url: `http://${base}/`, host: link.split('/').at(-1), request, call, connect, sit }
}

/** A real server on loopback, whose dice all show 4 until `shuffle` seeds them. */
export async function launch(options: ServerOptions = {}) {
  const faults = []
  let now = 1_000_000
  let dice = (_sides) => 4
  const server = await startServer({
    port: 0,
    data: options.data ?? tempFolder(),
    surroundings: { ...liveSurroundings(() => ++now), dice: (sides) => dice(sides) },
    loadGame: async (id) => (id === 'toy' ? toyGame : loadGame(id)),
    networkAddresses: () => [],
    // Never the real ones. `fetch` refuses port 1 without connecting.
    findCloudflared: () => undefined,
    discordApi: 'http://127.0.0.1:1',
    report: (fault) => faults.push(fault),
    ...options,
    // Tests send faster than anyone taps.
    limits: { messageBurst: 100_000, reserveBytes: 0, ...options.limits },
  })
  onTestFinished(() => server.close())
  const shuffle = (seed) => {
    dice = seededDice(seed)
  }
  return { ...server, ...visit(server.link), faults, shuffle }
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

export function partsOf(view, kind) {
  return Object.entries(view).flatMap(([key, part]) => (key.startsWith(`${kind}:`) ? [part] : []))
}

/** The GM answers whatever waits, or else plays the next move of the fight. */
export async function playOn(game, gm) {
  if (gm.pending) return gm.command('answerAll', { pending: gm.pending.id })
  const table = { entities: new Map(Object.entries(gm.view)) }
  const { type, args } = nextByTactics({ game, table }, partsOf(gm.view, 'fight')[0].id, () => game.tactics.names[0])
  await gm.command(type, args)
}

/** A game's example campaign, a few moves into a fight, with a player who holds `hero`. */
export async function midFight(server, gameId) {
  server.shuffle(gameId)
  const game = await loadGame(gameId)
  const { id, token } = await server.call('POST campaigns', server.host, { game: gameId, example: 'fr' })
  const gm = await server.sit(token)
  const idsOf = (role) => partsOf(gm.view, 'character').flatMap((each) => (each.role === role ? [each.id] : []))
  const [hero] = idsOf('player')
  const invitation = (await server.call('POST invitations', token)).token
  const seated = await server.call('POST seats', invitation, { name: 'Léa', role: 'player', character: hero })
  const player = await server.sit(seated.token)
  await gm.command('admit', { seat: player.view.seat.id })
  await gm.command('startFight', { sides: { party: idsOf('player'), foes: idsOf('foe') } })
  for (let move = 0; move < 3 && partsOf(gm.view, 'fight')[0]; move++) await playOn(game, gm)
  // One move may settle a whole fight.
  if (!partsOf(gm.view, 'fight')[0]) await gm.command('undo')
  await Promise.all([gm.news(), player.news()])
  return { id, game, gm, player, hero, tokens: { gm: token, invitation, player: seated.token } }
}

export function refusal(key: string, params?: object) {
  return { refusal: { key: `refusal.${key}`, ...(params && { params }) } }
}
