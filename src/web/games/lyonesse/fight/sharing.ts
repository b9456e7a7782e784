import { partsOf, type Shares, splitsOf } from '../../../../games/lyonesse/fight/splits.ts'
import { dieName } from '../../../../games/lyonesse/sheet/ladder.ts'
import type { Context } from '../../../../games/lyonesse/types.ts'
import type { Choice } from '../../../core/forms/fields.ts'
import type { Translator } from '../words.ts'

// A die is shared out in two taps: one picks the split, the other says who gets which part.

export function splitOf(shares: Shares): string {
  return partsOf(shares).join()
}

/** The whole die, and each legal split that has no more parts than there are opponents. */
export function splitChoices(context: Context, t: Translator, rank: number, opponents: number): Choice<string>[] {
  return [[rank], ...splitsOf(rank).filter(({ length }) => length <= opponents)].map((split) => ({
    value: split.join(),
    label: split.map((part) => t(dieName(context, part))).join(' + '),
  }))
}

/** Whoever had the largest part gets the largest of the new split. */
export function withSplit(shares: Shares, opponents: number, split: string): Shares {
  const places = Array.from({ length: opponents }, (_, place) => place)
  const favoured = places.toSorted((a, b) => (shares[b] ?? -1) - (shares[a] ?? -1))
  const parts = split.split(',').map(Number)
  return places.map((place) => parts[favoured.indexOf(place)])
}

/** What one opponent could be given of the current split; `undefined` is no die. */
export function partChoices(shares: Shares, opponents: number): (number | undefined)[] {
  const parts = partsOf(shares)
  return [...new Set([...parts, ...(opponents > parts.length ? [undefined] : [])])]
}

/** Swaps with the last opponent who has that part. */
export function withPart(shares: Shares, opponents: number, place: number, part: number | undefined): Shares {
  const all = Array.from({ length: opponents }, (_, each) => shares[each])
  const giver = all.findLastIndex((share, each) => each !== place && share === part)
  return giver < 0 ? shares : all.with(giver, shares[place]).with(place, part)
}
