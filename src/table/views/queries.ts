import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import type { Seat } from '../campaign/seats/seats.ts'
import { afterAll, backwards, type Entry, type Ledger } from '../journal/journal.ts'
import type { EntryView, LogPage } from '../protocol.ts'
import { abridged, bytesOf } from './abridged.ts'
import { entryFor, isAddressed } from './veil.ts'

export const querySchema = z.discriminatedUnion('type', [
  /** Gives a `LogPage` of the entries between two others. The GM may ask for them as the players see them. */
  z.strictObject({
    type: z.literal('log'),
    before: idSchema.optional(),
    after: idSchema.optional(),
    limit: z.int().min(1).max(300).optional(),
    asPlayers: z.boolean().optional(),
    /** With `asPlayers`: those of this group. */
    group: idSchema.optional(),
    /** With `asPlayers`: as this seat sees them, less its whispers with other players. */
    seat: idSchema.optional(),
    /** As in a lean welcome: long entries are abridged, and a heavy page ends early. */
    brief: z.boolean().optional(),
  }),
  /** Gives a list of the one `EntryView`, whole, or an empty list. `asPlayers` and `seat` are as for `log`. */
  z.strictObject({
    type: z.literal('entry'),
    id: idSchema,
    asPlayers: z.boolean().optional(),
    seat: idSchema.optional(),
  }),
  /** Gives the GM the `EntryView`s of these entries, oldest first. */
  z.strictObject({
    type: z.literal('entries'),
    ids: z.array(idSchema).max(10_000),
    asPlayers: z.boolean().optional(),
    group: idSchema.optional(),
  }),
  /** Gives the `EntryView`s that undoing this entry, or the latest, would revert. */
  z.strictObject({ type: z.literal('reverted'), entry: idSchema.optional() }),
  /** Gives the GM the `FormerSeat`s that `admit` may replace, beside those at the table. */
  z.strictObject({ type: z.literal('formerSeats') }),
  /** Gives the GM a `Glimpse` of a seat's table or, with no seat, of what every player sees. */
  z.strictObject({ type: z.literal('viewAs'), seat: idSchema.optional(), group: idSchema.optional() }),
])

export type Query = z.output<typeof querySchema>

/** Sees what all players see, or all those of one group, and nothing more. */
export function onlooker(group: Id = ''): Seat {
  return { id: group, name: '', role: 'spectator', admitted: true, characters: [], realDice: false }
}

/** Those of these entries that the seat may see, oldest first. */
export function entriesAmong(game: Game, ledger: Ledger, seat: Seat, ids: readonly Id[]): EntryView[] {
  return ids
    .flatMap((id) => ledger.entry(id) ?? [])
    .sort((a, b) => a.seq - b.seq)
    .flatMap((entry) => entryFor(game, seat, entry) ?? [])
}

interface Span {
  before?: Id | undefined
  after?: Id | undefined
  limit?: number | undefined
  brief?: boolean | undefined
}

const briefPageBytes = 64_000

/** Read through the seat's eyes by `reader`, an entry is one that both may see. */
export function entryReadBy(game: Game, seat: Seat, entry: Entry | undefined, reader: Seat): EntryView | undefined {
  return entry && isAddressed(reader, entry) ? entryFor(game, seat, entry) : undefined
}

/** The latest entries of a span that the seat may see. */
export function logPage(
  game: Game,
  ledger: Ledger,
  seat: Seat,
  { before, after, limit = 60, brief }: Span,
  reader: Seat = seat,
): LogPage {
  const entries: EntryView[] = []
  if (!seat.admitted) return { entries, more: false }
  const floor = (after !== undefined && ledger.entry(after)?.seq) || 0
  let bytes = 0
  for (const entry of backwards(ledger, before === undefined ? afterAll : (ledger.entry(before)?.seq ?? 0))) {
    if (entry.seq <= floor) break
    const whole = entryReadBy(game, seat, entry, reader)
    if (!whole) continue
    const seen = brief ? abridged(whole) : whole
    if (brief) bytes += bytesOf(seen)
    if (entries.length === limit || (bytes > briefPageBytes && entries.length > 0))
      return { entries: entries.reverse(), more: true }
    entries.push(seen)
  }
  return { entries: entries.reverse(), more: false }
}
