import { constants } from 'node:os'
import { showProgress } from './progress.ts'

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Runs long work that Ctrl+C must not cut in the middle: the work hears of it, and clears up before the program ends. */
export async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController()
  const abort = (name: NodeJS.Signals): void => stop.abort(name)
  for (const name of signals) process.once(name, abort)
  try {
    await work(stop.signal)
  } catch (thrown) {
    if (!stop.signal.aborted) throw thrown
    showProgress(undefined)
    process.exit(128 + constants.signals[stop.signal.reason as (typeof signals)[number]])
  } finally {
    showProgress(undefined)
    for (const name of signals) process.off(name, abort)
  }
}
