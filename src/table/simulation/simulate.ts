import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Encounter } from './encounter.ts'
import { type Summary, summarise } from './summary.ts'
import { addTally, type Batch, emptyTally, runBatch, type Tally } from './tally.ts'

export const usualRuns = 2000
export const maxRuns = 1_000_000
/** The size of a batch, in fighters times runs. About a tenth of a second: worth its setting up, and soon over. */
const batchWeight = 1200

/** Plays a batch, in a worker or right here. It may be given another before it has ended. */
export type Runner = (batch: Batch) => Promise<Tally>

/** Plays in this thread, and lets other work run between batches. */
export function localRunner(game: Game): Runner {
  let pause: Promise<unknown> = Promise.resolve()
  return async (batch) => {
    pause = pause.then(() => new Promise((resolve) => setTimeout(resolve)))
    await pause
    return runBatch(game, batch)
  }
}

export interface SimulationOptions {
  runs?: number | undefined
  seed?: number | string | undefined
  /** The result does not depend on how many there are. By default, fights are played in this thread. */
  runners?: readonly Runner[] | undefined
  /** Stops early: the summary is then that of the first fights, as if no more had been asked for. */
  signal?: AbortSignal | undefined
  onProgress?: ((soFar: Summary) => void) | undefined
}

/** Shares out the runs that `total` lacks, and adds them to it in order. */
export async function share(
  { encounter, seed }: Pick<Batch, 'encounter' | 'seed'>,
  total: Tally,
  runs: number,
  runners: readonly Runner[],
  { signal, onAdded }: { signal?: AbortSignal | undefined; onAdded?: () => void } = {},
): Promise<void> {
  const largest = Math.ceil(batchWeight / encounter.fighters.length)
  const early = new Map<number, Tally>()
  let next = total.runs + 1
  const ending = new AbortController()
  const isOver = (): boolean => ending.signal.aborted || signal?.aborted === true

  async function work(runner: Runner): Promise<void> {
    while (next <= runs && !isOver()) {
      const first = next
      // Small at first, so that figures show at once, and at the end, so that no runner finishes alone.
      const size = Math.min(largest, Math.ceil(Math.min(first + 16, runs - first + 16) / 4))
      next += size
      early.set(first, await runner({ encounter, seed, first, count: Math.min(size, runs - first + 1) }))
      for (let part = early.get(total.runs + 1); part && !isOver(); part = early.get(total.runs + 1)) {
        early.delete(total.runs + 1)
        addTally(total, part)
        onAdded?.()
      }
    }
  }

  try {
    await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', resolve, { signal: ending.signal })
      // Two batches each, so that a worker has the next at hand while its last is on the way back.
      Promise.all([...runners, ...runners].map(work)).then(resolve, reject)
    })
  } finally {
    ending.abort()
  }
}

const runsSchema = z.object({ runs: z.int().min(1).max(maxRuns).default(usualRuns) })

/** Fights an encounter many times over. The same seed and number of runs always give the same summary. */
export async function simulate(game: Game, encounter: Encounter, options: SimulationOptions = {}): Promise<Summary> {
  const { runs } = parse(runsSchema, { runs: options.runs })
  const { signal, onProgress } = options
  const runners = options.runners?.length ? options.runners : [localRunner(game)]
  const seed = String(options.seed ?? 1)
  const total = emptyTally()
  const soFar = (): Summary => summarise(encounter, seed, total)

  // One fight is played here: it shows whether chance has any part, and leaves something to tell if stopped at once.
  const first = runBatch(game, { encounter, seed, first: 1, count: 1 })
  addTally(total, first, first.rolled ? 1 : runs)
  await share({ encounter, seed }, total, runs, runners, { signal, onAdded: () => onProgress?.(soFar()) })
  return soFar()
}
