import { wrap } from 'comlink'
import { useEffect, useState } from 'react'
import { type Remote, runnerOver } from '../../table/simulation/remote.ts'
import type { Runner } from '../../table/simulation/simulate.ts'

const mostWorkers = 6

function runnerOf(worker: Worker): Runner {
  const remote = runnerOver(wrap<Remote>(worker))
  const waiting = new Set<(error: Error) => void>()
  let failure: Error | undefined
  // A worker that could not load never answers.
  worker.addEventListener('error', ({ message }) => {
    failure = new Error(message)
    for (const reject of waiting) reject(failure)
  })
  return (batch) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure)
      waiting.add(reject)
      void remote(batch)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject))
    })
}

/** Workers that last as long as the component. One core is left to the table, whose server may share it. */
export function useWorkers(): Runner[] | undefined {
  const [runners, setRunners] = useState<Runner[]>()
  useEffect(() => {
    const length = Math.max(1, Math.min(mostWorkers, (navigator.hardwareConcurrency || 2) - 1))
    const workers = Array.from(
      { length },
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    )
    setRunners(workers.map(runnerOf))
    return () => {
      for (const worker of workers) worker.terminate()
    }
  }, [])
  return runners
}
