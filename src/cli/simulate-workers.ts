import { setFlagsFromString } from 'node:v8'
import { Worker } from 'node:worker_threads'
import { wrap } from 'comlink'
import type { Game } from '../engine/game.ts'
import { type Remote, runnerOver } from '../table/simulation/remote.ts'
import type { Runner } from '../table/simulation/simulate.ts'
import { endpointOf } from './endpoint.ts'

export interface Workers {
  runners: Runner[]
  close(): Promise<void>
}

/**
 * Next to nothing outlives a fight, so collections are best made seldom and without waking other threads. Loops that
 * are not unrolled once leave more of the rules in the processor's cache. Together these gain up to a tenth.
 */
const tuning = '--min-semi-space-size=16 --no-parallel-scavenge --no-turbo-loop-peeling'

/** Each thread starts with its first batch, so a short simulation starts no more than it needs. */
export function startWorkers(game: Game, count: number): Workers {
  setFlagsFromString(tuning)
  // By way of the package's root, so that the sources under test find the built worker too.
  const script = new URL(`../../dist/cli/workers/${game.id}.cjs`, import.meta.url)
  const started: Worker[] = []
  const runners = Array.from({ length: count }, (): Runner => {
    let runner: Runner | undefined
    return (batch) => {
      if (!runner) {
        const worker = new Worker(script)
        started.push(worker)
        runner = runnerOver(wrap<Remote>(endpointOf(worker)), (fail) => worker.on('error', fail))
      }
      return runner(batch)
    }
  })
  return { runners, close: async () => void (await Promise.all(started.map((worker) => worker.terminate()))) }
}
