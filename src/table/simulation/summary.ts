import { average, type Estimate, exactly, proportion } from '../../engine/runs/estimate.ts'
import type { Contender, Encounter } from './encounter.ts'
import { type DrawCause, drawCauses, maxRounds } from './simulated-fight.ts'
import { type Fact, type Risk, risks, type Tally } from './tally.ts'

/** How often something happened, and its chance from 0 to 1. */
export interface Frequency extends Estimate {
  count: number
  /** The number of the first fight in which it did. */
  example: number | null
}

export interface Rounds {
  mean: Estimate
  median: number
  /** Nine fights in ten are over by this round. */
  ninthDecile: number
  /** From the shortest fight to the longest, with no gap. */
  lengths: ({ rounds: number } & Frequency)[]
}

export interface Summary {
  game: string
  seed: string
  /** Fewer than were asked for, if it was stopped. */
  runs: number
  /** No die was rolled: every run is the same fight, and the figures are exact. */
  certain: boolean
  wins: Record<string, number>
  draws: number
  /** Each side's victories, and the fights in which at least one of its own died. */
  sides: ({ side: string; death: Frequency } & Frequency)[]
  drawn: Frequency & { causes: Record<DrawCause, Frequency> }
  /** `hurt` includes `down`, which includes `dead`. */
  fighters: (Contender & Record<Risk, Frequency>)[]
  /** Over the fights that came to an end, if any did. */
  rounds: Rounds | null
}

function roundsOf(frequencyOf: (...facts: Fact[]) => Frequency, certain: boolean): Rounds | null {
  const all = Array.from({ length: maxRounds + 1 }, (_, rounds) => ({ rounds, ...frequencyOf(`rounds:${rounds}`) }))
  const seen = all.filter(({ count }) => count > 0)
  const [shortest, longest] = [seen[0], seen.at(-1)]
  if (!shortest || !longest) return null
  const ended = seen.reduce((total, { count }) => total + count, 0)
  const quantile = (tenths: number): number => {
    let over = 0
    for (const { rounds, count } of seen) {
      over += count
      if (over * 10 >= ended * tenths) return rounds
    }
    return longest.rounds
  }
  return {
    mean: certain ? exactly(longest.rounds) : average(seen.map(({ rounds, count }) => [rounds, count])),
    median: quantile(5),
    ninthDecile: quantile(9),
    lengths: all.slice(shortest.rounds, longest.rounds + 1),
  }
}

export function summarise(encounter: Encounter, seed: string, { runs, rolled, facts }: Tally): Summary {
  /** Of any of these facts, which must exclude each other. */
  function frequencyOf(...wanted: Fact[]): Frequency {
    const found = wanted.flatMap((fact) => facts.get(fact) ?? [])
    const count = found.reduce((total, each) => total + each.count, 0)
    const example = count > 0 ? Math.min(...found.map(({ firstRun }) => firstRun)) : null
    return { count, ...(rolled ? proportion(count, runs) : exactly(count / runs)), example }
  }
  const each = <K extends string>(keys: readonly K[], factOf: (key: K) => Fact): Record<K, Frequency> =>
    Object.fromEntries(keys.map((key) => [key, frequencyOf(factOf(key))])) as Record<K, Frequency>

  const sides = encounter.sides.map((side) => ({
    side,
    ...frequencyOf(`won:${side}`),
    death: frequencyOf(`death:${side}`),
  }))
  const drawn = frequencyOf(...drawCauses.map((cause): Fact => `draw:${cause}`))
  return {
    game: encounter.game,
    seed,
    runs,
    certain: !rolled,
    wins: Object.fromEntries(sides.map(({ side, count }) => [side, count])),
    draws: drawn.count,
    sides,
    drawn: { ...drawn, causes: each(drawCauses, (cause) => `draw:${cause}`) },
    fighters: encounter.fighters.map((fighter, index) => ({
      ...fighter,
      ...each(risks, (risk) => `${risk}:${index}`),
    })),
    rounds: roundsOf(frequencyOf, !rolled),
  }
}
