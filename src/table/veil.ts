import type { Game, Sight } from '../engine/game.ts'
import { figuresOf, type Rolled } from '../engine/play.ts'
import type { GameEvent, Id } from '../engine/state.ts'
import { kindOf } from './events.ts'
import type { Cast, Entry } from './journal.ts'
import type { EntryView, Story } from './protocol.ts'
import { type Seat, sightFrom } from './seats.ts'

type SightOf = (who: Id | null | undefined) => Sight

const bareRoll = ['type', 'who', 'label', 'rule', 'sides', 'faces', 'grade', 'typed', 'decisive', 'minor']

/** One secret figure hides all the arithmetic: the rest and the total would give it away. */
function veilRoll(rolled: Rolled, sightOf: SightOf): Rolled | undefined {
  const isOpen = sightOf(rolled.who) === 'open'
  if (rolled.secret || (rolled.minor && !isOpen)) return undefined
  if (isOpen && figuresOf(rolled.working).every(({ secret, of }) => !secret && sightOf(of) === 'open')) return rolled
  return Object.fromEntries(Object.entries(rolled).filter(([field]) => bareRoll.includes(field))) as Rolled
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
  const listed = ['type', 'who', 'target', 'rule', ...kind.open]
  const fields = Object.entries(seen).filter(([field]) => listed.includes(field))
  return {
    ...Object.fromEntries(fields),
    type: seen.type,
    ...(fields.length < Object.keys(seen).length && { veiled: true }),
  }
}

export function storyFor(game: Game, seat: Seat, { events, cast }: { events: GameEvent[]; cast: Cast }): Story {
  const sightOf: SightOf = (who) => (who == null ? 'open' : sightFrom(seat, who, cast[who]?.sight ?? 'hidden'))
  const seen = seat.role === 'gm' ? events : events.flatMap((event) => veil(game, event, sightOf) ?? [])
  const named = seen.flatMap(({ who, target }) => [who, target]).filter((id) => id != null)
  return { events: seen, names: Object.fromEntries(named.map((id) => [id, cast[id]?.name ?? ''])) }
}

/** Nothing, if the seat may not know that the entry exists. */
export function entryFor(game: Game, seat: Seat, entry: Entry): EntryView | undefined {
  const { id, kind, command, by, sentAt, time, undone, audience } = entry
  if (!seat.admitted || (audience && !audience.includes(seat.id))) return undefined
  const story = storyFor(game, seat, entry)
  if (story.events.length === 0) return undefined
  return { id, kind, command, by, sentAt, time, undone, audience, ...(entry.fight && { fight: entry.fight }), ...story }
}
