import type { Game } from '../../engine/game.ts'
import type { Encounter } from './encounter.ts'
import { type DrawCause, diceOfRun, isAtLeast, type Outcome, SimulatedFight } from './simulated-fight.ts'

export const risks = ['hurt', 'down', 'dead', 'fled'] as const
export type Risk = (typeof risks)[number]

/** Something that a fight may come to. A fighter is named by their place in the encounter. */
export type Fact = `won:${string}` | `death:${string}` | `draw:${DrawCause}` | `rounds:${number}` | `${Risk}:${number}`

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

function addOutcome(tally: Tally, { fighters }: Encounter, run: number, outcome: Outcome): void {
  const { winner, draw, rounds, fates } = outcome
  tally.runs++
  tally.rolled ||= outcome.rolled
  note(tally, draw ? `draw:${draw}` : `won:${winner}`, 1, run)
  // A fight that cannot end has no length.
  if (!draw || draw === 'nobodyLeft') note(tally, `rounds:${rounds}`, 1, run)
  const dead = fighters.filter((_, index) => fates[index]?.worst === 'dead')
  for (const side of new Set(dead.map(({ side }) => side))) note(tally, `death:${side}`, 1, run)
  for (const [index, { fled, worst }] of fates.entries()) {
    for (const risk of risks)
      if (risk === 'fled' ? fled : isAtLeast(worst, risk)) note(tally, `${risk}:${index}`, 1, run)
  }
}

/** Some runs in a row. Runs are numbered from 1. */
export interface Batch {
  encounter: Encounter
  seed: string
  first: number
  count: number
}

export function runBatch(game: Game, { encounter, seed, first, count }: Batch): Tally {
  const [tally, fight] = [emptyTally(), new SimulatedFight(game, encounter)]
  for (let run = first; run < first + count; run++) addOutcome(tally, encounter, run, fight.play(diceOfRun(seed, run)))
  return tally
}
