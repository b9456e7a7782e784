import { Worker } from 'node:worker_threads'
import { wrap } from 'comlink'
import { type Remote, runnerOver } from '../../table/simulation/remote.ts'
import type { Runner } from '../../table/simulation/simulate.ts'
import { endpointOf } from './endpoint.ts'

export interface Workers {
  runners: Runner[]
  close(): Promise<void>
}

/** Each thread starts with its first batch, so a short simulation starts no more than it needs. */
export function startWorkers(count: number): Workers {
  // By way of the package's root, so that the sources under test find the built worker too.
  const script = new URL('../../../dist/cli/simulation/worker.js', import.meta.url)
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
