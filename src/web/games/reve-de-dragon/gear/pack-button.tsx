import { Backpack } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { isContainer } from '../../../../games/reve-de-dragon/gear/containers.ts'
import type { PiecePlace } from '../../../../games/reve-de-dragon/gear/pieces.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { Button } from '../../../parts/button.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ItemDialog } from '../lazy.ts'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

interface Props {
  person: Person
  from: PiecePlace
  id: Id
  name: string
}

/** RDD-78: for a weapon, a spare suit or a potion, if its owner has a container or a mount. */
export function PackButton({ person, from, id, name }: Props): ReactNode {
  const t = useT()
  const open = useOpen()
  const { controls } = useGame()
  const { isEditing } = useEditing()
  const hasPlace =
    Object.values(person.items).some(isContainer) || Object.values(person.retinue ?? {}).includes('mount')
  if (!hasPlace || isEditing || !controls(person.id)) return null
  const dialog = <ItemDialog who={person.id} from={from} id={id} />
  return <Button small look="quiet" icon={Backpack} label={t('rdd.pack.stow', { name })} onClick={() => open(dialog)} />
}
