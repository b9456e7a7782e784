import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { useTable } from '../../core/table.ts'

/** One line for each character who will roll. */
export function PartyOdds({ party = [], odds }: { party: Id[] | undefined; odds(who: Id): ReactNode }): ReactNode {
  const { nameOf } = useTable()
  return (
    <ul className="lines">
      {party.map((who) => (
        <li key={who}>
          <span>{nameOf(who)}</span>
          <span className="grows">{odds(who)}</span>
        </li>
      ))}
    </ul>
  )
}
