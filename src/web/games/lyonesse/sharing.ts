import type { Id } from '../../../engine/state.ts'
import type { Translator } from '../../../engine/translate.ts'
import { type Shares, splitsOf } from '../../../games/lyonesse/fight/splits.ts'
import { dieName } from '../../../games/lyonesse/ladder.ts'
import type { Context } from '../../../games/lyonesse/shape.ts'
import type { Choice } from '../../core/actions.ts'

// A die is shared out in two taps: one picks the split, the other says who gets which part.

function partsOf(shares: Shares): number[] {
  return Object.values(shares).sort((a, b) => b - a)
}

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
export function withSplit(shares: Shares, opponents: readonly Id[], split: string): Shares {
  const favoured = opponents.toSorted((a, b) => (shares[b] ?? -1) - (shares[a] ?? -1))
  return Object.fromEntries(split.split(',').map((part, place) => [favoured[place], Number(part)]))
}

/** What one opponent could be given of the current split; `undefined` is no die. */
export function partChoices(shares: Shares, opponents: readonly Id[]): (number | undefined)[] {
  return [...new Set([...partsOf(shares), ...(opponents.length > partsOf(shares).length ? [undefined] : [])])]
}

/** Swaps with the last opponent who has that part. */
export function withPart(shares: Shares, opponents: readonly Id[], who: Id, part: number | undefined): Shares {
  const giver = opponents.findLast((id) => id !== who && shares[id] === part)
  const swapped = giver === undefined ? shares : { ...shares, [giver]: shares[who], [who]: part }
  return Object.fromEntries(Object.entries(swapped).filter(([, share]) => share !== undefined)) as Shares
}
