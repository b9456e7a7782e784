import type { Play } from '../play.ts'
import type { GameTypes, Id } from '../state.ts'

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
