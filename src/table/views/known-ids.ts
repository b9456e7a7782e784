// A refusal for an unknown id lists the known ones. They are read from the sender's view, so it tells no secret.

import { isRecord, own } from '../../engine/data.ts'
import { asEntities, contextOf } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Content } from '../../engine/rules/content.ts'
import type { Params, Refusal } from '../../engine/words/label.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { listingIds } from '../campaign/lists/unknown-entries.ts'
import type { Seat } from '../campaign/seats/seats.ts'
import { waresOf } from '../campaign/wares.ts'
import { commandsFor } from '../commands/index.ts'
import { controls } from '../controls/index.ts'
import type { View } from '../protocol.ts'

interface Asked {
  game: Game
  seat: Seat
  view: View
  args: Record<string, unknown>
  params: Params
}

/** Arguments that name an entry, but are not called after its list. */
const listOfArgument: Record<string, string> = {
  counter: 'houseCounters',
  condition: 'houseConditions',
  table: 'houseTables',
  encounter: 'preparedEncounter',
}

function parts({ view }: Asked, kind: string): string[] {
  return Object.keys(view).flatMap((key) => (key.startsWith(`${kind}:`) ? key.slice(kind.length + 1) : []))
}

function idsIn(things: unknown): string[] {
  return Array.isArray(things) ? things.map(({ id }) => id) : []
}

function entries({ game, seat, view }: Asked, kind: unknown): string[] {
  const list = listsOf(game).find((each) => each.kind === kind)
  return list && (seat.role === 'gm' || !list.secret)
    ? list.offeredIds({ content: view.content as Content, isGm: seat.role === 'gm' })
    : []
}

/** The names of the arguments that hold this id, at any depth. */
function argumentsHolding(args: unknown, id: unknown): string[] {
  return Object.entries(isRecord(args) ? args : {}).flatMap(([name, value]) =>
    [value].flat().includes(id) ? [name] : [value].flat().flatMap((inner) => argumentsHolding(inner, id)),
  )
}

function entriesAsked(asked: Asked): string[] {
  const { game, args, params } = asked
  const [name = ''] = argumentsHolding(args, params.id)
  if (name === 'ware') {
    const context = contextOf(asEntities(new Map(Object.entries(asked.view))))
    return waresOf(game, { ...context, isGm: asked.seat.role === 'gm' }).map(({ key }) => key)
  }
  const kinds = [name, name.replace(/s$/, ''), own(listOfArgument, name), args.kind]
  return entries(
    asked,
    kinds.find((kind) => listsOf(game).some((list) => list.kind === kind)),
  )
}

/** The keys of one of a sheet's collections, wherever the game keeps it. */
function onSheet({ view, args }: Asked, argument: string, field: string): string[] {
  const sheet = view[`character:${args[argument] ?? args.who}`]
  const holders = isRecord(sheet) ? [sheet, ...Object.values(sheet).filter(isRecord)] : []
  return Object.keys(holders.map((holder) => holder[field]).find(isRecord) ?? {})
}

function commandNames({ game, seat }: Asked): string[] {
  const all: Record<string, { access: string; internal?: boolean }> = { ...commandsFor(game), ...controls }
  return Object.entries(all)
    .filter(([, { access, internal }]) => !internal && (access !== 'gm' || seat.role === 'gm'))
    .map(([name]) => name)
    .sort()
}

const finders: Record<string, (asked: Asked) => string[]> = {
  unknownCommand: commandNames,
  unknownCharacter: (asked) => parts(asked, 'figure'),
  unknownFight: (asked) => parts(asked, 'fight'),
  unknownPage: (asked) => parts(asked, 'page'),
  unknownSeat: ({ view }) => idsIn(view.seats),
  unknownGroup: ({ view }) => idsIn(view.groups),
  unknownOrder: ({ game, args }) => {
    const kinds = own(game.orders, String(args.for))
    return kinds ? ['ask', 'suggested', ...kinds] : Object.keys(game.orders)
  },
  unknownTemplate: (asked) => entries(asked, 'template'),
  unknownEntry: entriesAsked,
}

/** For a game's own refusal. One that names a list in its `list` parameter needs no more. */
function gameIds(asked: Asked, code: string): string[] {
  const { onSheet: fields = [], of = 'who', list } = own(asked.game.knownIds, code) ?? {}
  const named = asked.params.list
  const kind = list ?? (isRecord(named) && 'key' in named && String(named.key).replace('content.', ''))
  return [...fields.flatMap((field) => onSheet(asked, of, field)), ...entries(asked, kind)]
}

export function withKnownIds(refusal: Refusal, game: Game, seat: Seat, call: CommandCall, view: () => View): Refusal {
  const { code, reason } = refusal
  const find = own(finders, code)
  if (!(find || own(game.knownIds, code)) || reason.params?.also) return refusal
  const asked = { game, seat, view: view(), args: isRecord(call.args) ? call.args : {}, params: reason.params ?? {} }
  return listingIds(refusal, [...new Set(find ? find(asked) : gameIds(asked, code))])
}
