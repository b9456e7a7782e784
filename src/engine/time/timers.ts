import type { Character } from '../state.ts'
import type { Due } from './timeline.ts'

interface Details {
  /** When it falls due, if not simply at the stored time. Nothing, if it does not. */
  at?(): number | null | undefined
  /** Which wound or effect, where a sheet may hold several. */
  id?: string
}

/**
 * Names a time that a sheet stores, if `holder[key]` is set. With a kind, it falls due. Without one, it is only
 * remembered, like the start of a rest. Either way it moves along when the GM changes the date.
 */
export type AddTimer<Kind> = <Key extends string>(
  holder: { [K in Key]?: number | null | undefined } | null | undefined,
  key: Key,
  kind?: Kind,
  details?: Details,
) => void

/** A game's one list of the times on a sheet, which serves both `duesOf` and `shiftTimers`. */
export type ListTimers<C, Kind> = (character: C, add: AddTimer<Kind>) => void

/** `order` lists the kinds as they happen when they fall due at the same instant. */
export function duesOf<C extends Character, Kind extends string>(
  characters: readonly C[],
  list: ListTimers<C, Kind>,
  order: readonly Kind[],
): Due<Kind>[] {
  const dues: Due<Kind>[] = []
  for (const character of characters) {
    list(character, (holder, key, kind, details) => {
      if (!kind) return
      const at = details?.at ? details.at() : holder?.[key]
      if (at != null) dues.push({ at, order: order.indexOf(kind), kind, who: character.id, id: details?.id })
    })
  }
  return dues
}

export function shiftTimers<C, Kind>(characters: readonly C[], list: ListTimers<C, Kind>, seconds: number): void {
  for (const character of characters) {
    list(character, (holder, key) => {
      const time = holder?.[key]
      if (holder && time != null) holder[key] = time + seconds
    })
  }
}
