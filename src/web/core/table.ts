import { createContext, use } from 'react'
import type { GameFace } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import { contextOf } from '../../engine/stage.ts'
import { byName, type Entities, entitiesOfKind, type Id, type Shape } from '../../engine/state.ts'
import type { Group } from '../../table/groups.ts'
import type { Evening } from '../../table/memory.ts'
import type { Campaign, Figure, PendingView, SeatView } from '../../table/protocol.ts'
import { holds, type Seat } from '../../table/seats.ts'
import type { Connection, Snapshot } from './connection.ts'
import { attempt, clearRefusal } from './notices.ts'
import type { Screens } from './screens.ts'

/** The table as this seat sees it. It is also the `Context` that a game's own functions take. */
export interface Seated<S extends Shape = Shape, Look = unknown> extends Context<S>, Snapshot {
  game: GameFace<S>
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
  entities: Entities
  /** Everyone this seat knows of, by name. */
  figures: Figure<Look>[]
  /** The sheets that it may read, by name. */
  characters: S['character'][]
  fights: S['fight'][]
  pendings: PendingView[]
  groups: Group[]
  /** Oldest first. */
  evenings: Evening[]
  figure(id: Id | null | undefined): Figure<Look> | undefined
  character(id: Id | null | undefined): S['character'] | undefined
  fightOf(id: Id | null | undefined): S['fight'] | undefined
  /** Whether this seat acts for the character. The GM acts for anyone. */
  controls(id: Id | null | undefined): boolean
  /** The player who holds the character. */
  holder(id: Id): SeatView | undefined
  /** Sends a command, and shows the reason if it is refused. True if it went through. */
  send(type: string, args?: object): Promise<boolean>
}

export function seated(
  given: Pick<Seated, 'game' | 'screens' | 'connection' | 'place' | 'token'>,
  snapshot: Snapshot,
): Seated {
  const entities: Entities = new Map(Object.entries(snapshot.view))
  const part = <T>(key: string): T => entities.get(key) as T
  const seat = part<Seat>('seat')
  const seats = part<SeatView[]>('seats')
  const fights = entitiesOfKind<Shape['fight']>(entities, 'fight')
  return {
    ...given,
    ...snapshot,
    ...contextOf(entities),
    campaign: part('campaign'),
    seat,
    seats,
    isGm: seat.role === 'gm',
    world: part('world') ?? {},
    entities,
    figures: entitiesOfKind<Figure>(entities, 'figure').sort(byName),
    characters: entitiesOfKind<Shape['character']>(entities, 'character').sort(byName),
    fights,
    pendings: entitiesOfKind<PendingView>(entities, 'pending').sort((a, b) => a.sentAt - b.sentAt),
    groups: part('groups') ?? [],
    evenings: part('evenings') ?? [],
    figure: (id) => part(`figure:${id}`),
    character: (id) => part(`character:${id}`),
    fightOf: (id) => fights.find(({ fighters }) => id != null && Object.hasOwn(fighters, id)),
    controls: (id) => seat.role === 'gm' || holds(seat, id),
    holder: (id) => seats.find(({ admitted, characters }) => admitted && characters.includes(id)),
    send: (type, args) => attempt(() => given.connection.send({ type, args }).then(clearRefusal)),
  }
}

export const CurrentTable = createContext<Seated | undefined>(undefined)

/** A game's screens name their own types once: `const useGame = useTable<Mine, MyLook>`. */
export function useTable<S extends Shape = Shape, Look = unknown>(): Seated<S, Look> {
  return use(CurrentTable) as unknown as Seated<S, Look>
}
