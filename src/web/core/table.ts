import { createContext, use } from 'react'
import { asEntities, contextOf, type EntityMap, entitiesOfKind, type GameEntities } from '../../engine/entities.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import { byName, type Id } from '../../engine/state.ts'
import type { Group } from '../../table/campaign/groups.ts'
import { holds, type Seat } from '../../table/campaign/seats/seats.ts'
import type { Campaign, CharacterView, PendingView, SeatView, ViewParts } from '../../table/protocol.ts'
import { seenIn } from '../../table/running/seen.ts'
import { awaitedFighters } from '../../table/views/awaited.ts'
import { absorbSecondTap } from './browser/second-taps.ts'
import type { RuleTypes, ScreenTypes, Send } from './commands.ts'
import { type Connection, partsOf, type Snapshot } from './network/connection.ts'
import { attemptCommand } from './notices.ts'
import type { Screens } from './screens.ts'

/** The table as this seat sees it. It is also the `Context` that a game's own functions take. */
export interface TableClient<G extends ScreenTypes = ScreenTypes> extends Context<G>, Omit<Snapshot, 'view'> {
  view: ViewParts<G, G['look']>
  game: GameBasics<RuleTypes<G>>
  screens: Screens<G>
  connection: Connection
  /** Names this seat of this campaign, for what the browser remembers. */
  place: string
  token: string
  campaign: Campaign
  seat: Seat
  seats: SeatView[]
  isGm: boolean
  /** Set while the GM looks at a player’s view: what to add to any query of the log. */
  viewAs?: { asPlayers: true; seat: Id | undefined }
  /** Whole for the GM. */
  world: Partial<G['world']>
  /** The view as a state that rules can run on, for odds. A sheet that this seat may not see is absent. */
  entities: EntityMap<GameEntities<G> & ViewParts<G, G['look']>>
  /** Everyone this seat knows of, by name. */
  roster: CharacterView<G['look']>[]
  /** The sheets that it may read, by name. */
  characters: G['character'][]
  fights: G['fight'][]
  pendings: PendingView[]
  groups: Group[]
  characterView(id: Id | null | undefined): CharacterView<G['look']> | undefined
  character(id: Id | null | undefined): G['character'] | undefined
  /** Empty for someone unknown. */
  nameOf(id: Id | null | undefined): string
  fightOf(id: Id | null | undefined): G['fight'] | undefined
  /** Whose turn it is, or else which players have yet to declare. With nobody, the fight waits for the GM. */
  awaitedIn(fight: G['fight']): Id[]
  /** Whether this seat acts for the character. The GM acts for anyone. */
  controls(id: Id | null | undefined): boolean
  /** The player who holds the character. */
  holder(id: Id): SeatView | undefined
  send: Send<G>
}

export function tableClient(
  given: Pick<TableClient, 'game' | 'screens' | 'connection' | 'place' | 'token'>,
  snapshot: Snapshot,
): TableClient {
  const view = snapshot.view as ViewParts<ScreenTypes>
  const entities = asEntities<GameEntities<ScreenTypes> & ViewParts<ScreenTypes>>(new Map(Object.entries(view)))
  const { campaign, seat, seats, world = {}, groups = [] } = view
  const fights = entitiesOfKind(entities, 'fight')
  return {
    ...given,
    ...snapshot,
    ...contextOf<ScreenTypes>(entities),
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
    characterView: (id) => view[`figure:${id}`],
    character: (id) => view[`character:${id}`],
    nameOf: (id) => view[`figure:${id}`]?.name ?? '',
    fightOf: (id) => fights.find(({ fighters }) => id != null && Object.hasOwn(fighters, id)),
    awaitedIn: (fight) => awaitedFighters({ game: given.game, view }, fight),
    controls: (id) => seat.role === 'gm' || holds(seat, id),
    holder: (id) => seats.find(({ admitted, characters }) => admitted && characters.includes(id)),
    send(type, args) {
      const { game, connection } = given
      // The latest view, since a form keeps the table that it was opened with.
      const seen = seenIn(game, partsOf(connection.snapshot.get()), { type, args })
      return absorbSecondTap(attemptCommand(() => connection.send(type, args, seen)))
    },
  }
}

export const CurrentTable = createContext<TableClient | undefined>(undefined)

/** A game's screens name their own types once: `const useGame = useTable<Types>`. */
export function useTable<G extends ScreenTypes = ScreenTypes>(): TableClient<G> {
  return use(CurrentTable) as unknown as TableClient<G>
}
