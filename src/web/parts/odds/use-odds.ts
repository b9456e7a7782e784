import { useMemo } from 'react'
import type { OddsQuery } from '../../../engine/runs/odds.ts'
import type { GameTypes } from '../../../engine/state.ts'
import { type Describe, type Share, sharesOf } from '../../core/odds.ts'
import { useTable } from '../../core/table.ts'
import { useT } from '../../words.ts'

/** Works odds out again only when the table, the language or `subject` changes. `subject` holds all else that they rest on. */
export function useOdds<T>(subject: unknown, work: () => T): T {
  return useMemo(work, [useTable().entities, useT().language, JSON.stringify(subject)])
}

/** `sharesOf` on the table's own state, kept in the same way. */
export function useShares<S extends GameTypes, O extends string>(
  subject: unknown,
  query: OddsQuery<S, O>,
  outcomes: readonly O[],
  describe: Describe<O>,
): Share[] | undefined {
  const { entities } = useTable()
  return useOdds(subject, () => sharesOf(entities, query, outcomes, describe))
}
