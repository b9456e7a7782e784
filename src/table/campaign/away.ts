import type { Character } from '../../engine/state.ts'

/** `reserve` is for the GM's recurring characters. The dead and the retired are the archive. */
export const reasonsAway = ['absent', 'reserve', 'dead', 'retired'] as const

/** A character who is off the stage, as the entity `away:<id>`. No rule sees them, so nothing happens to them. */
export interface Away {
  character: Character
  why: (typeof reasonsAway)[number]
  leftAt: number
  /** The clock's `shifted` when they left: a change of date is no time to catch up on. */
  shifted: number
}

/** The time that has really passed since they left. */
export function timeMissed({ leftAt, shifted }: Away, clock: { now: number; shifted?: number }): number {
  return Math.max(0, clock.now - leftAt - ((clock.shifted ?? 0) - shifted))
}
