import type { Game } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import { pacer } from '../../store/pace.ts'
import type { Store } from '../../store/store.ts'
import { beginAdventure } from '../../table/adventure/begin.ts'
import { createCampaign, createExample } from '../../table/campaign/create.ts'
import { Snapshot } from '../../table/journal/snapshot.ts'
import type { Surroundings } from '../../table/journal/transaction.ts'
import type { Routes } from '../../table/routes.ts'
import type { Outcome, Table } from '../../table/table.ts'
import { exampleAdventure } from '../adventures.ts'
import type { Limits } from '../limits.ts'
import { type Key, refuse } from '../words.ts'
import { CommandQueue } from './command-queue.ts'
import { Room } from './room.ts'

export type GameLoader = (id: string) => Promise<Game>

/** Opens campaigns on demand, and lets idle ones go. Each has one room, since its table holds the state in memory. */
export class Rooms {
  readonly queue: CommandQueue
  readonly loadGame: GameLoader
  /** Every room's `onChange`. */
  onChange: ((campaign: Id, table: Table, outcome: Outcome) => void) | undefined
  readonly #store: Store
  readonly #surroundings: Surroundings
  readonly #limits: Limits
  readonly #open = new Map<Id, Room>()
  readonly #opening = new Map<Id, Promise<Room>>()
  readonly #closing = new AbortController()
  readonly #sweeper: NodeJS.Timeout

  constructor(store: Store, loadGame: GameLoader, surroundings: Surroundings, limits: Limits) {
    this.queue = new CommandQueue(store)
    this.#store = store
    this.loadGame = loadGame
    this.#surroundings = surroundings
    this.#limits = limits
    this.#sweeper = setInterval(() => this.#sweep(), limits.idleMs / 4)
  }

  async create(request: Routes['POST campaigns']['body']): Promise<Id> {
    const game = await this.loadGame(request.game)
    const lender = 'listsOf' in request && request.listsOf ? (await this.open(request.listsOf)).table : undefined
    if (lender && lender.game.id !== game.id) refuse('packOtherGame', { game: lender.game.id })
    const content = lender?.entities.get('content')
    const id = this.#surroundings.newId()
    await this.#store.createCampaign(id, game.id, async (ledger) => {
      if ('adventure' in request)
        return beginAdventure(game, ledger, this.#surroundings, await exampleAdventure(game, request.adventure))
      if ('example' in request) return createExample(game, ledger, this.#surroundings, request.example)
      return createCampaign(game, ledger, this.#surroundings, { ...request, content })
    })
    return id
  }

  async open(id: Id): Promise<Room> {
    const known = this.#open.get(id) ?? this.#opening.get(id)
    if (known) return known
    const opening = this.#load(id).finally(() => this.#opening.delete(id))
    this.#opening.set(id, opening)
    return opening
  }

  /** The campaign as it stands, until it is released. Opening it has mended whatever no import would take. */
  async snapshot(id: Id): Promise<{ snapshot: Snapshot; release(): void }> {
    const { table } = await this.open(id)
    const snapshot = new Snapshot(this.#store.ledger(id), table.entities)
    return { snapshot, release: this.#store.snapshots.keep(id, snapshot) }
  }

  newId(): Id {
    return this.#surroundings.newId()
  }

  delete(id: Id): void {
    if (!this.#store.campaign(id)) refuse('unknownCampaign')
    this.#store.setDeleted(id, true)
    const room = this.#open.get(id)
    room?.close()
    if (room) this.queue.dismiss(room)
    this.#open.delete(id)
  }

  close(): void {
    clearInterval(this.#sweeper)
    this.#closing.abort(new Refusal('refusal.stopping' satisfies Key))
    for (const room of this.#open.values()) this.queue.dismiss(room)
  }

  async #load(id: Id): Promise<Room> {
    const game = await this.loadGame((this.#store.campaign(id) ?? refuse('unknownCampaign')).game)
    await this.#store.prepare(game, id)
    const pause = pacer(() => this.#closing.signal.throwIfAborted())
    const ahead = await this.#store.readAhead(game, id, pause)
    // It may have been deleted meanwhile.
    if (!this.#store.campaign(id)) refuse('unknownCampaign')
    const room = new Room(() => this.#store.open(game, id, this.#surroundings, ahead), this.#limits)
    room.onChange = (table, outcome) => this.onChange?.(id, table, outcome)
    this.#open.set(id, room)
    return room
  }

  #sweep(): void {
    for (const [id, room] of this.#open) if (room.isIdle && !this.queue.isBusyWith(room)) this.#open.delete(id)
  }
}
