import type { ReactNode } from 'react'
import type { Aptitude } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { useAct } from '../../../parts/forms/form.tsx'
import { Stat } from '../../../parts/layout.tsx'
import { checkAction } from '../checks/checks.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

interface RollableProps extends Aptitude {
  character: Character
  label: string
  faint?: boolean
  children: ReactNode
}

/** A line of the sheet that opens its check. */
export function Rollable({ character, score, skill, ...line }: RollableProps): ReactNode {
  const t = useT()
  const table = useGame()
  const act = useAct()
  const mayRoll = !useEditing().isEditing && table.controls(character.id) && !character.dead
  return (
    <Stat {...line} onClick={mayRoll ? () => act(checkAction(table, t, character, { score, skill })) : undefined} />
  )
}
