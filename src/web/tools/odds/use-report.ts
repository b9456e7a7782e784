import { wrap } from 'comlink'
import { useEffect, useState } from 'react'
import { attempt } from '../../core/notices.ts'
import type { Report, reportOn } from './report.ts'

const pauseMs = 150

type Reporter = (expressions: readonly string[]) => Promise<Report>
let reporter: Reporter | undefined

function startReporter(): Reporter {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const remote = wrap<typeof reportOn>(worker)
  // A worker that could not load answers nothing; the next question starts another.
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      reporter = undefined
      reject(new Error('The worker that finds the odds has stopped.'))
    }),
  )
  return (expressions) => Promise.race([remote(expressions), failure])
}

/** The latest report, and the expressions that it is about. A new one is asked for when typing pauses. */
export function useReport(expressions: readonly string[]): (Report & { about: readonly string[] }) | undefined {
  const [report, setReport] = useState<ReturnType<typeof useReport>>()
  useEffect(() => {
    let isCurrent = true
    async function ask(): Promise<void> {
      reporter ??= startReporter()
      const found = await reporter(expressions)
      if (isCurrent) setReport({ ...found, about: expressions })
    }
    const timer = setTimeout(() => void attempt(ask), reporter ? pauseMs : 0)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [expressions])
  return report
}
