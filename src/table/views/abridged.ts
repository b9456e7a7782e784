// A year's advance of the clock is one entry, of a megabyte. A lean socket is sent its start and its end.
import type { Rolled } from '../../engine/play.ts'
import type { GameEvent } from '../../engine/state.ts'
import type { EntryView } from '../protocol.ts'

const longestBytes = 32_000
/** For each end. The last events matter most: they say why time halted. */
const keptBytes = { start: 1000, end: 3000 }

const encoder = new TextEncoder()

export function bytesOf(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length
}

/** A roll that a card shows only in its folded arithmetic. */
export function isMinorRoll(event: GameEvent): boolean {
  return event.type === 'rolled' && (event as Rolled).minor === true && !(event as Rolled).decisive
}

/** How many of the first events fit. */
function countWithin(bytes: number, events: readonly GameEvent[]): number {
  let left = bytes
  const over = events.findIndex((event) => {
    left -= bytesOf(event)
    return left < 0
  })
  return over < 0 ? events.length : over
}

function fits(events: readonly GameEvent[]): boolean {
  return countWithin(longestBytes, events) === events.length
}

/** Minor rolls go first, and then the middle. */
export function abridged(entry: EntryView): EntryView {
  if (fits(entry.events)) return entry
  let events = entry.events.filter((event) => !isMinorRoll(event))
  if (!fits(events)) {
    const [start, end] = [countWithin(keptBytes.start, events), countWithin(keptBytes.end, events.toReversed())]
    events = [...events.slice(0, start), ...events.slice(events.length - end)]
  }
  return { ...entry, events, omitted: entry.events.length - events.length }
}
