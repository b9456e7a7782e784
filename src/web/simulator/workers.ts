import { wrap } from 'comlink'
import { useEffect, useState } from 'react'
import { type Remote, runnerOver } from '../../table/simulation/remote.ts'
import type { Runner } from '../../table/simulation/simulate.ts'

const maxWorkers = 6

export function startWorker(): { runner: Runner; stop(): void } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const runner = runnerOver(wrap<Remote>(worker), (fail) =>
    worker.addEventListener('error', ({ message }) => fail(new Error(message))),
  )
  return { runner, stop: () => worker.terminate() }
}

/** Workers that last as long as the component. One core is left to the table, whose server may share it. */
export function useWorkers(): Runner[] | undefined {
  const [runners, setRunners] = useState<Runner[]>()
  useEffect(() => {
    const length = Math.max(1, Math.min(maxWorkers, (navigator.hardwareConcurrency || 2) - 1))
    const workers = Array.from({ length }, startWorker)
    setRunners(workers.map(({ runner }) => runner))
    return () => {
      for (const worker of workers) worker.stop()
    }
  }, [])
  return runners
}
