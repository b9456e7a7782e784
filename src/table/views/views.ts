import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import type { Game, Sight } from '../../engine/game.ts'
import type { Character, Fight, Id } from '../../engine/state.ts'
import { type Group, groupsOf, privyTo, seatsOfGroup } from '../campaign/groups.ts'
import { gmSeat, holds, publicSight, type Seat, seatsOf, sightFrom } from '../campaign/seats/seats.ts'
import type { WholeState } from '../entities.ts'
import type { CharacterView, PendingView, SeatView, View } from '../protocol.ts'
import { kindOfKey } from '../records.ts'
import { type Pending, seatPrompted, standingOrder } from '../running/pending.ts'
import { shownFor } from '../showing/shown-part.ts'
import { listsFor } from './lists.ts'
import { keptFrom, sightsOf } from './sights.ts'
import { storyFor } from './veil.ts'

/** Parts that several seats see alike, by what they depend on. It holds for one state of the table. */
export type CommonParts = Map<string, unknown>

interface Viewer {
  game: Game
  entities: WholeState
  seat: Seat
  sightOf(who: Id): Sight
  common: CommonParts
}

function once<T>({ common }: Viewer, key: string, build: () => T): T {
  if (!common.has(key)) common.set(key, build())
  return common.get(key) as T
}

function pendingFor({ game, entities, seat, sightOf }: Viewer, pending: Pending): PendingView | undefined {
  const isGm = seat.role === 'gm'
  if (pending.secret && !isGm) return undefined
  const prompts = pending.prompts.map((prompt) => ({ ...prompt, seat: seatPrompted(entities, pending, prompt) }))
  const own = prompts.filter((prompt) => isGm || prompt.seat === seat.id)
  if (own.length === 0 && pending.audience && !pending.audience.includes(seat.id)) return undefined
  const story = storyFor(game, seat, pending)
  if (own.length === 0 && story.events.length === 0) return undefined
  const awaited = prompts.map(({ who, seat: asked }) => {
    if (asked === gmSeat || who === null || sightOf(who) === 'hidden') return null
    return (entities.get(`character:${who}`) as Character).name
  })
  const canTakeBack = isGm && pending.given.length > 0
  return {
    id: pending.id,
    sentAt: pending.sentAt,
    ...story,
    prompts: own,
    awaited: [...new Set(awaited)],
    canTakeBack,
    ...(isGm && pending.audience && { audience: pending.audience }),
  }
}

/** The same for two seats that see every character alike. */
export function sightKeyOf({ entities, seat }: Pick<Viewer, 'entities' | 'seat'>): string {
  if (groupsOf(entities).some((group) => group.private)) return `seat ${seat.id}`
  const isSecret = (who: Id): boolean => {
    const character = entities.get(`character:${who}`)
    return character !== undefined && publicSight(character) !== 'open'
  }
  return `public ${seat.characters.filter(isSecret)}`
}

function fightFor(viewer: Viewer, fight: Fight): Fight | undefined {
  const { game, entities, seat, sightOf } = viewer
  if (seat.role === 'gm') return fight
  return once(viewer, `fight ${fight.id} ${sightKeyOf(viewer)}`, () => {
    if (privyTo(entities, Object.keys(fight.fighters))?.includes(seat.id) === false) return undefined
    const seen = game.fight.view(fight, sightOf)
    return Object.keys(seen.fighters).length > 0 ? seen : undefined
  })
}

function addSheet(view: View, viewer: Viewer, character: Character): void {
  const { game, entities } = viewer
  const { id, name, role, tagline } = character
  const sight = viewer.sightOf(id)
  if (sight === 'hidden') return
  const look = (): unknown => once(viewer, `look ${id}`, () => game.sheet.look(character, contextOf(entities)))
  view[`figure:${id}`] = once<CharacterView>(viewer, `figure ${id} ${sight}`, () => ({
    id,
    name,
    role,
    ...(tagline && { tagline }),
    sight,
    look: look(),
  }))
  if (sight === 'open') view[`character:${id}`] = character
}

/** The parts that play changes at every turn. */
function addPlay(view: View, viewer: Viewer, keys: Iterable<string>): void {
  for (const key of keys) {
    const [kind, entity] = [kindOfKey(key), viewer.entities.get(key)]
    if (entity === undefined) continue
    if (kind === 'clock') view.clock = entity
    if (kind === 'character:') addSheet(view, viewer, entity as Character)
    if (kind !== 'fight:' && kind !== 'pending:') continue
    const part = kind === 'fight:' ? fightFor(viewer, entity as Fight) : pendingFor(viewer, entity as Pending)
    if (part) view[key] = part
  }
}

function seatsFor({ entities, seat, sightOf }: Viewer): SeatView[] {
  return seatsOf(entities)
    .filter(({ admitted }) => admitted || seat.role === 'gm')
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
    .map(({ id, name, role, admitted, characters, formerly }) => ({
      ...{ id, name, role, admitted, ...(formerly && { formerly }) },
      characters: characters.filter(
        (who) => sightOf(who) !== 'hidden' || (seat.role === 'gm' && entities.has(`away:${who}`)),
      ),
    }))
}

function addPart(view: View, entities: WholeState, key: string): void {
  if (entities.has(key)) view[key] = entities.get(key)
}

/** What goes with a character, beside their sheet. */
function addAttachments(view: View, { game, entities, seat, sightOf }: Viewer, id: Id): void {
  if (sightOf(id) === 'hidden') return
  addPart(view, entities, `portrait:${id}`)
  if (seat.role !== 'gm' && !holds(seat, id)) return
  view[`notes:${id}`] = entities.get(`notes:${id}`) ?? ''
  view[`orders:${id}`] = Object.fromEntries(
    Object.keys(game.orders).map((purpose) => [purpose, standingOrder(entities, id, purpose)]),
  )
}

/** For a player. Fighting beside some of a private group's members does not open the group. */
function groupFor({ entities, seat, sightOf }: Viewer, group: Group): Group | undefined {
  if (group.private && !seatsOfGroup(entities, group).includes(seat.id)) return undefined
  const { id, name, ahead } = group
  const members = group.members.filter((who) => sightOf(who) === 'open')
  return members.length > 0 ? { id, name, members, private: group.private, ahead } : undefined
}

/** What outlasts an evening: the stash, the groups, those who are away, the notebook. */
function addCampaign(view: View, viewer: Viewer): void {
  const { entities, seat } = viewer
  for (const key of seat.role === 'gm' ? ['stash', 'evenings', 'posted', 'posts', 'handed'] : ['stash', 'evenings'])
    addPart(view, entities, key)
  const kept = keptFrom(entities, seat)
  for (const away of entitiesOfKind(entities, 'away')) {
    const { id } = away.character
    if (sightFrom(seat, id, kept.includes(id) ? 'hidden' : publicSight(away.character)) === 'open')
      view[`away:${id}`] = away
  }
  const groups =
    seat.role === 'gm' ? groupsOf(entities) : groupsOf(entities).flatMap((group) => groupFor(viewer, group) ?? [])
  if (groups.length > 0) view.groups = groups
  for (const page of entitiesOfKind(entities, 'page')) {
    const { id, author, title, text, shared, format } = page
    if (author === seat.id) view[`page:${id}`] = page
    // Its place in its author's outline would tell of their other pages.
    else if (shared) view[`page:${id}`] = { id, author, title, text, shared, ...(format && { format }) }
  }
}

function addShowing(view: View, { entities, seat, sightOf }: Viewer): void {
  if (seat.role === 'gm')
    for (const { id } of entitiesOfKind(entities, 'picture')) addPart(view, entities, `picture:${id}`)
  // By id: the order of the entities would tell what others were shown first.
  for (const shown of entitiesOfKind(entities, 'shown').sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const part = shownFor(shown, seat, sightOf)
    if (part) view[`shown:${shown.id}`] = part
  }
}

/** With portraits as hashes. It is built up from what the seat may see, never by taking secrets out. */
export function viewFor(game: Game, entities: WholeState, seat: Seat, common: CommonParts = new Map()): View {
  const view: View = { campaign: entities.get('campaign'), seat }
  if (!seat.admitted) return view
  const viewer: Viewer = { game, entities, seat, sightOf: sightsOf(entities, seat), common }
  const exists = (who: Id): boolean => entities.has(`character:${who}`) || entities.has(`away:${who}`)
  if (!seat.characters.every(exists)) view.seat = { ...seat, characters: seat.characters.filter(exists) }
  view.seats = seatsFor(viewer)
  view.settings = entities.get('settings')
  const world = entities.get('world')
  if (seat.role === 'gm') view.world = world
  else if (game.world.view) view.world = game.world.view(world)
  addPlay(view, viewer, entities.keys())
  for (const { id } of entitiesOfKind(entities, 'character')) addAttachments(view, viewer, id)
  addCampaign(view, viewer)
  addShowing(view, viewer)
  view.content = listsFor(game, entities.get('content'), view)
  return view
}

/** The parts that these entities give. One that is gone, or out of this seat's sight, is `undefined`. */
export function playFor(game: Game, entities: WholeState, seat: Seat, keys: string[], common: CommonParts): View {
  const view: View = {}
  if (!seat.admitted) return view
  for (const key of keys) view[key] = undefined
  addPlay(view, { game, entities, seat, sightOf: sightsOf(entities, seat), common }, keys)
  return view
}
