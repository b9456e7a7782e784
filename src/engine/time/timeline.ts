import type { Play } from '../play.ts'
import type { GameTypes, Id } from '../state.ts'
import type { Label } from '../words/label.ts'
import { wordFor } from '../words/shared.ts'

/** Something that the state says will happen. */
export interface Due<Kind extends string = string> {
  at: number
  /** Breaks ties in time: the place of its rule among the game's timed rules. */
  order: number
  kind: Kind
  who: Id | null
  /** Which of their wounds or effects, where there may be several. */
  id?: string | undefined
}

export interface Timeline<S extends GameTypes, Kind extends string = string> {
  /** Everything that is scheduled, characters in their usual order. */
  due(play: Play<S>): Due<Kind>[]
  /** Makes it happen, and clears or moves its timer. True if the GM should look before time goes on. */
  resolve(play: Play<S>, due: Due<Kind>): boolean
  /** Moves every timer along with a clock that the GM has reset. */
  shift(play: Play<S>, seconds: number): void
}

export interface Calendar {
  /** From the longest to the shortest. Each is worded by `unit.<id>`, with a `count`. */
  units: readonly { id: string; seconds: number }[]
  /** When a new campaign begins. */
  start: number
  /** The most seconds that one command may let pass. */
  longestAdvance: number
  date(time: number): Label
  /** In seconds from the start of a day, where the rules say. */
  daylight?: { dawn: number; dusk: number }
  /** The hours of a day, if they have names. Each is worded by `hour.<id>`. */
  hours?: readonly string[]
}

export function duration({ units }: Pick<Calendar, 'units'>, seconds: number): Label {
  const list: Label[] = []
  let left = seconds
  for (const unit of units) {
    const count = Math.floor(left / unit.seconds)
    const isLast = unit === units.at(-1)
    if (count > 0 || (isLast && list.length === 0)) list.push(wordFor('unit', unit.id, { count }))
    left -= count * unit.seconds
  }
  return { list }
}

/** A duration in its two largest units, to the nearest of the second. */
export function roughly(calendar: Pick<Calendar, 'units'>, seconds: number): Label {
  const largest = calendar.units.findIndex((unit) => unit.seconds <= seconds)
  const step = (largest >= 0 && calendar.units[largest + 1]?.seconds) || 1
  const rounded = Math.round(seconds / step) * step
  if (rounded !== seconds) return roughly(calendar, rounded)
  return duration({ units: largest < 0 ? calendar.units : calendar.units.slice(largest, largest + 2) }, seconds)
}

function earliest(dues: readonly Due[], until: number): Due | undefined {
  let first: Due | undefined
  for (const due of dues) {
    if (due.at > until) continue
    if (!first || due.at < first.at || (due.at === first.at && due.order < first.order)) first = due
  }
  return first
}

/** Resolves the next thing due by `until`, or else sets the clock there. The cost follows events, not seconds. */
export function step<S extends GameTypes>(
  play: Play<S>,
  timeline: Timeline<S>,
  until: number,
): 'arrived' | 'halt' | 'on' {
  const due = earliest(timeline.due(play), until)
  const { clock } = play
  clock.now = Math.max(clock.now, due?.at ?? until)
  if (!due) return 'arrived'
  return timeline.resolve(play, due) ? 'halt' : 'on'
}

/** Lets time pass whatever happens, as in a round of a fight. */
export function passTime<S extends GameTypes>(play: Play<S>, timeline: Timeline<S>, until: number): void {
  let result = step(play, timeline, until)
  while (result !== 'arrived') result = step(play, timeline, until)
}

/** Lets time pass up to the first halt. True if it got to `until`. */
export function passTimeOrHalt<S extends GameTypes>(play: Play<S>, timeline: Timeline<S>, until: number): boolean {
  for (;;) {
    const result = step(play, timeline, until)
    if (result !== 'on') return result === 'arrived'
  }
}

interface Stretch {
  from: number
  to: number
  by: Id[]
}

/**
 * Those who work side by side share their time. True if the stretch that has just ended had room for this work.
 * Otherwise a new one begins, and the caller lets its time pass.
 */
export function shareStretch(world: { stretch: Stretch | null }, now: number, who: Id, seconds: number): boolean {
  const { stretch } = world
  const hasRoom = stretch?.to === now && stretch.to - stretch.from >= seconds && !stretch.by.includes(who)
  if (hasRoom) stretch.by.push(who)
  else world.stretch = { from: now, to: now + seconds, by: [who] }
  return hasRoom
}
