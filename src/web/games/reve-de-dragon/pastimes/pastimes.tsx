import type { ReactNode } from 'react'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ActionButtons } from '../../../parts/forms/form.tsx'
import { retinueActions } from '../gear/retinue.tsx'
import { type Types, useGame } from '../table.ts'
import { pastimeActions } from './actions.tsx'
import { useT, Worded } from './words.tsx'

function Buttons({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const pastimes = character.kind === 'person' ? pastimeActions(table, t, character) : []
  return <ActionButtons<Types> actions={[...pastimes, ...(table.isGm ? retinueActions(table, t, character) : [])]} />
}

export function Pastimes({ character }: { character: Character }): ReactNode {
  return (
    <Worded>
      <Buttons character={character} />
    </Worded>
  )
}
