// Long work goes in short slices, between which the tables play.
import { setImmediate } from 'node:timers/promises'

const sliceMs = 5

// Shared, as the event loop is: however much work is under way, one slice runs at each turn of the loop.
let lastTurn: Promise<void> = Promise.resolve()

/** Gives a function for the work to await between its steps. `check` starts each slice, and may throw to end the work. */
export function pacer(check?: () => void): () => Promise<void> | undefined {
  let resumedAt = Number.NEGATIVE_INFINITY
  async function giveWay(): Promise<void> {
    lastTurn = lastTurn.then(() => setImmediate())
    await lastTurn
    check?.()
    resumedAt = performance.now()
  }
  return () => (performance.now() - resumedAt < sliceMs ? undefined : giveWay())
}
