import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { type Die, dieOf, ladder, rankOf, sizeOf } from '../sheet/ladder.ts'
import type { Part, Sharing } from './state.ts'

const smallestPart = rankOf('d4')

/** Every list of ranks, none above `highest` and largest first, whose sizes add up to `size`. */
function partitions(size: number, highest: number): number[][] {
  if (size === 0) return [[]]
  const found: number[][] = []
  for (let rank = highest; rank >= smallestPart; rank--) {
    if (sizeOf(rank) <= size) found.push(...partitions(size - sizeOf(rank), rank).map((rest) => [rank, ...rest]))
  }
  return found
}

const splits = ladder.map((_, rank) => (rank === 0 ? [] : partitions(sizeOf(rank), rank - 1)))

/** LYO-24: the ways to split a die, each as ranks from the largest. */
export function splitsOf(rank: number): readonly (readonly number[])[] {
  return splits[rank] ?? []
}

/** As many opponents as can be faced, as evenly as can be. The die stays whole if it has to. */
function evenSplit(rank: number, opponents: number): readonly number[] {
  const fitting = splitsOf(rank).filter(({ length }) => length <= opponents)
  return best(fitting, (split) => split.length * 100 + (split.at(-1) ?? 0) * 10 - (split[0] ?? 0)) ?? [rank]
}

export function isLegalSharing(rank: number, sharing: Record<Id, Die | 'whole'>): sharing is Sharing {
  const given = Object.values(sharing).filter((part) => part !== 'none')
  if (given.includes('whole')) return given.length === 1
  const ranks = given
    .filter((part) => part !== 'whole')
    .map(rankOf)
    .sort((a, b) => b - a)
  return splitsOf(rank).some((split) => split.join() === ranks.join())
}

/** For each opponent in turn, the rank that they are given, if any. The list may stop short of the last ones. */
export type Shares = readonly (number | undefined)[]

/** What was declared, as long as it still fits the die and the opponents. Otherwise the default, in their order. */
export function shareOut(rank: number, declared: Sharing, opponents: readonly Id[], spreads: boolean): Shares {
  if (opponents.length < 2) return [rank]
  const parts = opponents.flatMap((id) => own(declared, id) ?? [])
  const coversThem = parts.length === opponents.length && parts.length === Object.keys(declared).length
  if (!coversThem || !isLegalSharing(rank, declared)) return spreads ? evenSplit(rank, opponents.length) : [rank]
  return parts.map((part) => (part === 'none' ? undefined : part === 'whole' ? rank : rankOf(part)))
}

/** From the largest. */
export function partsOf(shares: Shares): number[] {
  return shares.filter((share) => share !== undefined).sort((a, b) => b - a)
}

/** The reverse of `shareOut`. */
export function sharingOf(shares: Shares, opponents: readonly Id[]): Sharing {
  const isWhole = partsOf(shares).length === 1
  const partOf = (share: number | undefined): Part =>
    share === undefined ? 'none' : isWhole ? 'whole' : (dieOf(share) as Part)
  return Object.fromEntries(opponents.map((id, place) => [id, partOf(shares[place])]))
}
