import { EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../engine/state.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../words.ts'

/** A character's name in a list, marked if the players cannot see them. */
export function CharacterName({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { characterView, character } = useTable()
  return (
    <>
      <strong>{characterView(who)?.name}</strong>
      {character(who)?.hidden && (
        <>
          {' '}
          <EyeOff role="img" aria-label={t('ui.hidden')} />
        </>
      )}
    </>
  )
}
