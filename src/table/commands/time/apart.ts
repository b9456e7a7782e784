import { clone } from '../../../engine/data.ts'
import type { Game } from '../../../engine/game.ts'
import type { Character, Id } from '../../../engine/state.ts'
import type { TablePlay } from '../command.ts'

/** Changes the date without letting any time pass: every timer moves along with it. */
export function setDate(game: Game, play: TablePlay, time: number): void {
  const seconds = time - play.clock.now
  if (seconds === 0) return
  play.clock.now = time
  for (const { house } of play.characters()) {
    for (const condition of Object.values(house?.conditions ?? {}))
      if (condition.until !== null) condition.until += seconds
  }
  game.time.shift(play, seconds)
  game.world.settle(play)
}

/** Does the work as if these characters were not in the campaign. */
export function without(play: TablePlay, absent: readonly Character[], work: () => void): void {
  for (const { id } of absent) play.remove('character', id)
  try {
    work()
  } finally {
    // Also when the work stops at a prompt, or everyone would count as removed by the waiting command.
    for (const character of absent) play.put('character', character)
  }
}

/**
 * Does the work with these characters alone, and with a clock and a world that are thrown away afterwards.
 * A game thus needs to know nothing of absences or of a split party.
 */
export function apart(play: TablePlay, cast: readonly Id[], work: () => void): void {
  const [clock, world, fights] = [clone(play.clock), clone(play.world), play.fights()]
  for (const { id } of fights) play.remove('fight', id)
  try {
    without(
      play,
      play.characters().filter(({ id }) => !cast.includes(id)),
      work,
    )
  } finally {
    for (const fight of fights) play.put('fight', fight)
    Object.assign(play.clock, clock)
    play.write('world', world)
  }
}

/** Brings the timers of characters who stopped at `from` up to today, with no effect on them. */
export function shiftTimers(game: Game, play: TablePlay, cast: readonly Id[], from: number): void {
  const { now } = play.clock
  apart(play, cast, () => {
    play.clock.now = from
    setDate(game, play, now)
  })
}
