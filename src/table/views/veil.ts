import type { Game, Sight } from '../../engine/game.ts'
import { figuresOf, type Rolled } from '../../engine/play.ts'
import type { GameEvent, Id } from '../../engine/state.ts'
import { gmSeat, isAmong, type Seat, sightFrom } from '../campaign/seats/seats.ts'
import { kindOf } from '../events.ts'
import type { Entry } from '../journal/journal.ts'
import type { EntryView, Story } from '../protocol.ts'

type SightOf = (who: Id | null | undefined) => Sight

const bareRoll = ['type', 'who', 'label', 'rule', 'sides', 'faces', 'grade', 'typed', 'decisive', 'minor']

function only<T extends object>(event: T, fields: readonly string[]): T {
  const kept: Partial<T> = {}
  for (const field in event) if (fields.includes(field)) kept[field] = event[field]
  return kept as T
}

/** One secret figure hides all the arithmetic: the rest and the total would give it away. */
function veilRoll(rolled: Rolled, sightOf: SightOf): Rolled | undefined {
  const isOpen = sightOf(rolled.who) === 'open'
  if (rolled.secret || (rolled.minor && !isOpen)) return undefined
  if (isOpen && figuresOf(rolled.working).every(({ secret, of }) => !secret && sightOf(of) === 'open')) return rolled
  return only(rolled, bareRoll)
}

function veil(game: Game, event: GameEvent, sightOf: SightOf): GameEvent | undefined {
  const sight = sightOf(event.who)
  if (sight === 'hidden') return undefined
  if (event.type === 'rolled') return veilRoll(event as Rolled, sightOf)
  const kind = kindOf(game, event.type)
  if (!kind || kind.secret) return undefined
  const seen = sightOf(event.target) === 'hidden' ? { ...event, target: null } : event
  if (sight === 'open') return seen
  if (!kind.open) return undefined
  const listed = only(seen, ['type', 'who', 'target', 'rule', ...kind.open])
  return Object.keys(listed).length < Object.keys(seen).length ? Object.assign(listed, { veiled: true }) : listed
}

/** Whether the seat is one of these. No list stands for every seat. */
function isPrivy(seat: Seat, seats: readonly Id[] | null | undefined): boolean {
  return !seats || isAmong(seat, seats)
}

export function storyFor(
  game: Game,
  seat: Seat,
  { events, cast, privy }: Pick<Entry, 'events' | 'cast' | 'privy'>,
): Story {
  const sightOf: SightOf = (who) => {
    if (who == null) return 'open'
    const member = cast[who]
    return member ? sightFrom(seat, who, isPrivy(seat, member.privy) ? member.sight : 'hidden') : 'hidden'
  }
  const told = isPrivy(seat, privy) ? events : events.filter(({ who }) => who != null)
  const seen = seat.role === 'gm' ? events : told.flatMap((event) => veil(game, event, sightOf) ?? [])
  const names: Story['names'] = {}
  for (const { who, target } of seen) {
    if (who != null) names[who] = cast[who]?.name ?? ''
    if (target != null) names[target] = cast[target]?.name ?? ''
  }
  return { events: seen, names }
}

export function isAddressed(seat: Seat, { audience }: Entry): boolean {
  return seat.admitted && isPrivy(seat, audience)
}

/** The same for two seats to which `entryFor` gives the same. */
export function entryKeyOf(seat: Seat, entry: Entry): string {
  if (!isAddressed(seat, entry)) return 'none'
  if (seat.role === 'gm') return 'all'
  if (entry.privy || Object.values(entry.cast).some(({ privy }) => privy)) return `seat ${seat.id}`
  return `public ${seat.characters.filter((who) => (entry.cast[who]?.sight ?? 'open') !== 'open')}`
}

/** What a private group's command is to the others whom it befalls. */
const timePassing: Pick<Entry, 'command' | 'by' | 'fight'> = { command: 'advance', by: { seat: gmSeat, name: '' } }

/** Nothing, if the seat may not know that the entry exists. */
export function entryFor(game: Game, seat: Seat, entry: Entry): EntryView | undefined {
  const { id, kind, sentAt, time, undone, audience } = entry
  const { command, by, fight } = isPrivy(seat, entry.privy) ? entry : timePassing
  if (!isAddressed(seat, entry)) return undefined
  const story = storyFor(game, seat, entry)
  if (story.events.length === 0) return undefined
  const view: EntryView = {
    id,
    kind,
    command,
    by,
    sentAt,
    time,
    undone,
    audience,
    ...(fight && { fight }),
    ...story,
  }
  const isHidden = ({ who }: GameEvent): boolean => who != null && entry.cast[who]?.sight === 'hidden'
  if (seat.role === 'gm' && entry.events.every(isHidden)) view.unseen = true
  return view
}
