import type { Game } from '../../engine/game.ts'
import { Bout, type DrawCause, diceOfRun, isAtLeast, type Outcome } from './bout.ts'
import type { Encounter } from './encounter.ts'

export const risks = ['hurt', 'down', 'dead', 'fled'] as const
export type Risk = (typeof risks)[number]

/** Something that a fight may come to. A fighter is named by their place in the encounter. */
export type Fact = `won:${string}` | `draw:${DrawCause}` | `rounds:${number}` | `${Risk}:${number}`

/** Whole numbers and minima only, so that tallies add up to the same in any order. Its size is bounded. */
export interface Tally {
  runs: number
  rolled: boolean
  facts: Map<Fact, { count: number; firstRun: number }>
}

export function emptyTally(): Tally {
  return { runs: 0, rolled: false, facts: new Map() }
}

function note({ facts }: Tally, fact: Fact, count: number, firstRun: number): void {
  const known = facts.get(fact)
  if (!known) facts.set(fact, { count, firstRun })
  else {
    known.count += count
    known.firstRun = Math.min(known.firstRun, firstRun)
  }
}

export function addTally(total: Tally, part: Tally, times = 1): void {
  total.runs += part.runs * times
  total.rolled ||= part.rolled
  for (const [fact, { count, firstRun }] of part.facts) note(total, fact, count * times, firstRun)
}

function addOutcome(tally: Tally, run: number, outcome: Outcome, riskFacts: Record<Risk, Fact>[]): void {
  const { winner, draw, rounds, fates } = outcome
  tally.runs++
  tally.rolled ||= outcome.rolled
  note(tally, draw ? `draw:${draw}` : `won:${winner}`, 1, run)
  // A fight that cannot end has no length.
  if (!draw || draw === 'nobodyLeft') note(tally, `rounds:${rounds}`, 1, run)
  riskFacts.forEach((facts, index) => {
    const fate = fates[index]
    for (const risk of risks) {
      if (fate && (risk === 'fled' ? fate.fled : isAtLeast(fate.worst, risk))) note(tally, facts[risk], 1, run)
    }
  })
}

/** Some runs in a row. Runs are numbered from 1. */
export interface Batch {
  encounter: Encounter
  seed: string
  first: number
  count: number
}

/** `bout` must be that of the batch's encounter. */
export function runBatch(game: Game, batch: Batch, bout = new Bout(game, batch.encounter)): Tally {
  const { encounter, seed, first, count } = batch
  const tally = emptyTally()
  const riskFacts = encounter.fighters.map(
    (_, index) => Object.fromEntries(risks.map((risk) => [risk, `${risk}:${index}`])) as Record<Risk, Fact>,
  )
  for (let run = first; run < first + count; run++) addOutcome(tally, run, bout.play(diceOfRun(seed, run)), riskFacts)
  return tally
}

/** Setting a bout up costs as much as a dozen fights, so batches in a row of one encounter share theirs. */
export function batchPlayer(): (game: Game, batch: Batch) => Tally {
  let last: { encounter: Encounter; bout: Bout } | undefined
  return (game, batch) => {
    const { encounter } = batch
    if (last?.encounter !== encounter) last = { encounter, bout: new Bout(game, encounter) }
    return runBatch(game, batch, last.bout)
  }
}
