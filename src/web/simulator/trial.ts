import { useEffect, useRef, useState } from 'react'
import type { Entities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { type Label, Refusal } from '../../engine/words/label.ts'
import { type Encounter, encounterOf, type Plan } from '../../table/simulation/encounter.ts'
import { type Runner, simulate } from '../../table/simulation/simulate.ts'
import type { Summary } from '../../table/simulation/summary.ts'
import { word } from './words.ts'

/** Milliseconds between two redraws, and from the last keystroke to a new simulation. */
const pause = 200

export interface Conditions {
  game: Game
  entities: Entities
  runners: Runner[] | undefined
  runs: number
  seed: string
  /** A new value starts the simulation again. */
  attempt: number
}

export interface Result {
  encounter: Encounter
  summary: Summary
}

interface Progress {
  isRunning: boolean
  /** Until the first figures come, it is that of the plan before, so that the page does not jump. */
  result?: Result | undefined
  isStale?: boolean
  failure?: Label
}

export interface Trial extends Progress {
  stop(): void
}

/** Simulates a plan, and again whenever it or the conditions change. */
export function useTrial(plan: Plan | undefined, { game, entities, runners, runs, seed, attempt }: Conditions): Trial {
  const [progress, setProgress] = useState<Progress>({ isRunning: plan !== undefined })
  const stopper = useRef<AbortController>(undefined)

  useEffect(() => {
    setProgress(({ result }) => (plan ? { isRunning: true, result, isStale: true } : { isRunning: false }))
    if (!plan || !runners) return
    const controller = new AbortController()
    stopper.current = controller
    let isCurrent = true
    let shownAt = 0

    async function run(plan: Plan): Promise<Progress> {
      const encounter = encounterOf(game, entities, plan)
      const onProgress = (summary: Summary): void => {
        if (performance.now() - shownAt < pause) return
        shownAt = performance.now()
        setProgress({ isRunning: true, result: { encounter, summary } })
      }
      const summary = await simulate(game, encounter, { runs, seed, runners, signal: controller.signal, onProgress })
      return { isRunning: false, result: { encounter, summary } }
    }

    function failed(thrown: unknown): Progress {
      if (thrown instanceof Refusal) return { isRunning: false, failure: thrown.reason }
      console.error(thrown)
      return { isRunning: false, failure: word('simulator.failed') }
    }

    const timer = setTimeout(async () => {
      const end = await run(plan).catch(failed)
      if (isCurrent) setProgress(end)
    }, pause)
    return () => {
      isCurrent = false
      clearTimeout(timer)
      controller.abort()
    }
  }, [plan, game, entities, runners, runs, seed, attempt])

  return { ...progress, stop: () => stopper.current?.abort() }
}
