import type { Content } from '../engine/content.ts'
import type { Game } from '../engine/game.ts'
import { contextOf } from '../engine/stage.ts'
import { type Character, type Entities, entitiesOfKind, type Fight } from '../engine/state.ts'
import type { Away } from './away.ts'
import { groupsOf, privyTo } from './groups.ts'
import { listsOf } from './lists.ts'
import type { Page } from './memory.ts'
import { type Pending, pendingsOf, seatPrompted, standingOrder } from './pending.ts'
import type { Figure, PendingView, SeatView, View } from './protocol.ts'
import { gmSeat, holds, publicSight, type Seat, seatsOf, sightFrom, sightNow } from './seats.ts'
import { storyFor } from './veil.ts'

function pendingFor(game: Game, entities: Entities, seat: Seat, pending: Pending): PendingView | undefined {
  const isGm = seat.role === 'gm'
  if (pending.secret && !isGm) return undefined
  const prompts = pending.prompts.map((prompt) => ({ ...prompt, seat: seatPrompted(entities, pending, prompt) }))
  const own = prompts.filter((prompt) => isGm || prompt.seat === seat.id)
  if (own.length === 0 && pending.audience && !pending.audience.includes(seat.id)) return undefined
  const story = storyFor(game, seat, pending)
  if (own.length === 0 && story.events.length === 0) return undefined
  const awaited = prompts.map(({ who, seat: asked }) => {
    if (asked === gmSeat || who === null || sightNow(entities, seat, who) === 'hidden') return null
    return (entities.get(`character:${who}`) as Character).name
  })
  const canTakeBack = isGm && pending.given.length > 0
  return { id: pending.id, sentAt: pending.sentAt, ...story, prompts: own, awaited: [...new Set(awaited)], canTakeBack }
}

function seatsFor(entities: Entities, seat: Seat): SeatView[] {
  return seatsOf(entities)
    .filter(({ admitted }) => admitted || seat.role === 'gm')
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
    .map(({ id, name, role, admitted, characters }) => ({
      ...{ id, name, role, admitted },
      characters: characters.filter((who) => sightNow(entities, seat, who) !== 'hidden'),
    }))
}

function addPart(view: View, entities: Entities, key: string): void {
  if (entities.has(key)) view[key] = entities.get(key)
}

function addCharacter(view: View, game: Game, entities: Entities, seat: Seat, character: Character): void {
  const { id, name, role } = character
  const sight = sightNow(entities, seat, id)
  if (sight === 'hidden') return
  const figure: Figure = {
    id,
    name,
    role,
    sight,
    look: game.sheet.look(character, contextOf(entities)),
  }
  view[`figure:${id}`] = figure
  addPart(view, entities, `portrait:${id}`)
  if (sight === 'open') view[`character:${id}`] = character
  if (seat.role !== 'gm' && !holds(seat, id)) return
  view[`notes:${id}`] = entities.get(`notes:${id}`) ?? ''
  view[`orders:${id}`] = Object.fromEntries(
    Object.keys(game.orders).map((purpose) => [purpose, standingOrder(entities, id, purpose)]),
  )
}

function contentFor(game: Game, content: Content, seat: Seat): Content {
  if (seat.role === 'gm') return content
  return Object.fromEntries(
    Object.entries(content).filter(([kind]) => listsOf(game).some((list) => list.kind === kind && !list.secret)),
  )
}

/** What outlasts an evening: the stash, the groups, those who are away, the notebook. */
function addCampaign(view: View, entities: Entities, seat: Seat): void {
  for (const key of seat.role === 'gm' ? ['stash', 'evenings', 'posted'] : ['stash', 'evenings'])
    addPart(view, entities, key)
  const groups = groupsOf(entities)
    .map((group) => ({ ...group, members: group.members.filter((who) => sightNow(entities, seat, who) === 'open') }))
    .filter(({ members }) => members.length > 0 || seat.role === 'gm')
  if (groups.length > 0) view.groups = groups
  for (const away of entitiesOfKind<Away>(entities, 'away')) {
    const { id } = away.character
    if (sightFrom(seat, id, publicSight(away.character)) === 'open') view[`away:${id}`] = away
  }
  for (const page of entitiesOfKind<Page>(entities, 'page')) {
    if (page.shared || page.author === seat.id) view[`page:${page.id}`] = page
  }
}

/** Built up from what the seat may see, never by taking secrets out. */
export function viewFor(game: Game, entities: Entities, seat: Seat): View {
  const view: View = { campaign: entities.get('campaign'), seat }
  if (!seat.admitted) return view
  view.seats = seatsFor(entities, seat)
  view.clock = entities.get('clock')
  view.settings = entities.get('settings')
  view.content = contentFor(game, entities.get('content') as Content, seat)
  const world = entities.get('world') as object
  if (seat.role === 'gm') view.world = world
  else if (game.world.view) view.world = game.world.view(world)
  for (const character of entitiesOfKind<Character>(entities, 'character')) {
    addCharacter(view, game, entities, seat, character)
  }
  addCampaign(view, entities, seat)
  for (const fight of entitiesOfKind<Fight>(entities, 'fight')) {
    if (privyTo(entities, Object.keys(fight.fighters))?.includes(seat.id) === false) continue
    const seen = game.fight.view(fight, (who) => sightNow(entities, seat, who))
    if (Object.keys(seen.fighters).length > 0) view[`fight:${fight.id}`] = seen
  }
  for (const pending of pendingsOf(entities)) {
    const seen = pendingFor(game, entities, seat, pending)
    if (seen) view[`pending:${pending.id}`] = seen
  }
  return view
}
