import { createRequire } from 'node:module'
import { type MessagePort, Worker } from 'node:worker_threads'
import { type Endpoint, wrap } from 'comlink'
import type { Runner } from '../table/simulation/simulate.ts'
import type { run } from './simulate-worker.ts'

/** Comlink's adapter is a CommonJS file whose types claim otherwise. */
export const endpointOf: (port: Worker | MessagePort) => Endpoint = createRequire(import.meta.url)(
  'comlink/dist/umd/node-adapter.js',
)

// By way of the package's root, so that the sources under test find the built worker too.
const script = new URL('../../dist/cli/simulate-worker.js', import.meta.url)

export interface Workers {
  runners: Runner[]
  close(): Promise<void>
}

/** Each thread starts with its first batch, so a short simulation starts no more than it needs. */
export function startWorkers(count: number): Workers {
  const started: Worker[] = []
  const runners = Array.from({ length: count }, (): Runner => {
    let remote: Runner | undefined
    let fail: (error: unknown) => void
    return (batch) =>
      new Promise((resolve, reject) => {
        fail = reject
        if (!remote) {
          const worker = new Worker(script).on('error', (error) => fail(error))
          started.push(worker)
          remote = wrap<typeof run>(endpointOf(worker))
        }
        remote(batch).then(resolve, reject)
      })
  })
  return { runners, close: async () => void (await Promise.all(started.map((worker) => worker.terminate()))) }
}
