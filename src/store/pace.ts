import { setImmediate } from 'node:timers/promises'

const turnMs = 8

/** Gives a function for long work to await between its steps. Now and then, it lets the tables play. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let turnEnds = performance.now() + turnMs
  return async () => {
    if (performance.now() > turnEnds) {
      await setImmediate()
      turnEnds = performance.now() + turnMs
    }
    signal?.throwIfAborted()
  }
}
