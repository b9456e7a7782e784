import { createContext, use } from 'react'
import { asEntities, contextOf, type EntityMap, entitiesOfKind, type GameEntities } from '../../engine/entities.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import { byName, type GameTypes, type Id } from '../../engine/state.ts'
import type { Group } from '../../table/campaign/groups.ts'
import type { Evening } from '../../table/campaign/notebook.ts'
import { holds, type Seat } from '../../table/campaign/seats.ts'
import type { Campaign, CharacterView, PendingView, SeatView, ViewParts } from '../../table/protocol.ts'
import type { Connection, Snapshot } from './connection.ts'
import { attempt, clearRefusal } from './notices.ts'
import type { Screens } from './screens.ts'

/** The table as this seat sees it. It is also the `Context` that a game's own functions take. */
export interface TableClient<S extends GameTypes = GameTypes, Look = unknown>
  extends Context<S>,
    Omit<Snapshot, 'view'> {
  view: ViewParts<S, Look>
  game: GameBasics<S>
  screens: Screens<S, Look>
  connection: Connection
  /** Names this seat of this campaign, for what the browser remembers. */
  place: string
  token: string
  campaign: Campaign
  seat: Seat
  seats: SeatView[]
  isGm: boolean
  /** Whole for the GM. */
  world: Partial<S['world']>
  /** The view as a state that rules can run on, for odds. A sheet that this seat may not see is absent. */
  entities: EntityMap<GameEntities<S> & ViewParts<S, Look>>
  /** Everyone this seat knows of, by name. */
  roster: CharacterView<Look>[]
  /** The sheets that it may read, by name. */
  characters: S['character'][]
  fights: S['fight'][]
  pendings: PendingView[]
  groups: Group[]
  /** Oldest first. */
  evenings: Evening[]
  characterView(id: Id | null | undefined): CharacterView<Look> | undefined
  character(id: Id | null | undefined): S['character'] | undefined
  fightOf(id: Id | null | undefined): S['fight'] | undefined
  /** Whether this seat acts for the character. The GM acts for anyone. */
  controls(id: Id | null | undefined): boolean
  /** The player who holds the character. */
  holder(id: Id): SeatView | undefined
  /** Sends a command, and shows the reason if it is refused. True if it went through. */
  send(type: string, args?: object): Promise<boolean>
}

export function tableClient(
  given: Pick<TableClient, 'game' | 'screens' | 'connection' | 'place' | 'token'>,
  snapshot: Snapshot,
): TableClient {
  const view = snapshot.view as ViewParts
  const entities = asEntities<GameEntities & ViewParts>(new Map(Object.entries(view)))
  const { campaign, seat, seats, world = {}, groups = [], evenings = [] } = view
  const fights = entitiesOfKind(entities, 'fight')
  return {
    ...given,
    ...snapshot,
    ...contextOf<GameTypes>(entities),
    view,
    campaign,
    seat,
    seats,
    isGm: seat.role === 'gm',
    world,
    entities,
    roster: entitiesOfKind(entities, 'figure').sort(byName),
    characters: entitiesOfKind(entities, 'character').sort(byName),
    fights,
    pendings: entitiesOfKind(entities, 'pending').sort((a, b) => a.sentAt - b.sentAt),
    groups,
    evenings,
    characterView: (id) => view[`figure:${id}`],
    character: (id) => view[`character:${id}`],
    fightOf: (id) => fights.find(({ fighters }) => id != null && Object.hasOwn(fighters, id)),
    controls: (id) => seat.role === 'gm' || holds(seat, id),
    holder: (id) => seats.find(({ admitted, characters }) => admitted && characters.includes(id)),
    send: (type, args) => attempt(() => given.connection.send({ type, args }).then(clearRefusal)),
  }
}

export const CurrentTable = createContext<TableClient | undefined>(undefined)

/** A game's screens name their own types once: `const useGame = useTable<Mine, MyLook>`. */
export function useTable<S extends GameTypes = GameTypes, Look = unknown>(): TableClient<S, Look> {
  return use(CurrentTable) as unknown as TableClient<S, Look>
}
