import type { Game } from '../engine/game.ts'
import { refuse } from '../engine/label.ts'
import type { Id } from '../engine/state.ts'
import type { Store } from '../store/store.ts'
import { createCampaign, createExample } from '../table/campaign.ts'
import type { Routes } from '../table/protocol.ts'
import { Table } from '../table/table.ts'
import type { Surroundings } from '../table/transaction.ts'
import { Room } from './room.ts'

export type GameLoader = (id: string) => Promise<Game>

/** Opens campaigns on demand. Each has one room, since its table holds the state in memory. */
export class Rooms {
  readonly #store: Store
  readonly #loadGame: GameLoader
  readonly #surroundings: Surroundings
  readonly #open = new Map<Id, Room>()

  constructor(store: Store, loadGame: GameLoader, surroundings: Surroundings) {
    this.#store = store
    this.#loadGame = loadGame
    this.#surroundings = surroundings
  }

  async create(request: Routes['POST campaigns']['body']): Promise<Id> {
    const game = await this.#loadGame(request.game)
    const id = this.#surroundings.newId()
    await this.#store.createCampaign(id, (ledger) =>
      'example' in request
        ? createExample(game, ledger, this.#surroundings, request.example)
        : createCampaign(game, ledger, this.#surroundings, request),
    )
    return id
  }

  async open(id: Id): Promise<Room> {
    const known = this.#open.get(id)
    if (known) return known
    const game = await this.#loadGame((this.#store.campaign(id) ?? refuse('unknownCampaign')).game)
    // Another caller may have opened it while the game was loading.
    const room = this.#open.get(id) ?? this.#furnish(id, game)
    this.#open.set(id, room)
    return room
  }

  #furnish(id: Id, game: Game): Room {
    const table = new Table(game, this.#store.ledger(id), this.#surroundings)
    return new Room(table, (seat) => this.#store.tokens.revokeSeat(id, seat))
  }
}
