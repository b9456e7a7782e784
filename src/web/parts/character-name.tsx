import { EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../engine/state.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../words.ts'
import { Portrait } from './portrait.tsx'

/** A character's face and name in a list, marked if the players cannot see them. */
export function CharacterName({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { characterView, character } = useTable()
  return (
    <span className="named">
      <Portrait who={who} />
      <strong>{characterView(who)?.name}</strong>
      {character(who)?.hidden && (
        <>
          {' '}
          <EyeOff role="img" aria-label={t('ui.hidden')} />
        </>
      )}
    </span>
  )
}
