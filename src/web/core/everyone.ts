import { type Id, roles } from '../../engine/state.ts'
import type { CharacterView } from '../../table/protocol.ts'
import type { Choice } from './actions.ts'
import type { TableClient } from './table.ts'

/** The players' characters first. The hidden come last, in brackets, since naming one may reveal them. */
export function everyone(
  table: Pick<TableClient, 'roster' | 'character'>,
  isWanted: (id: Id) => boolean = () => true,
): Choice<Id>[] {
  const isHidden = (id: Id): boolean => table.character(id)?.hidden === true
  const rank = ({ id, role }: CharacterView): number => (isHidden(id) ? roles.length : roles.indexOf(role))
  return table.roster
    .filter(({ id }) => isWanted(id))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, name }) => ({ value: id, label: isHidden(id) ? `(${name})` : name }))
}
