import type { ReactNode } from 'react'
import { entitiesOfKind } from '../../engine/entities.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { Fold } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { useT } from '../words.ts'

const AwayDialog = onDemand('AwayDialog', () => import('./away-dialog.tsx'))

/** The absent, the reserve and the archive, at the foot of the roster. */
export function Offstage(): ReactNode {
  const t = useT()
  const open = useOpen()
  const away = entitiesOfKind(useTable().entities, 'away').sort((a, b) => b.leftAt - a.leftAt)
  if (away.length === 0) return null
  return (
    <Fold title={t('ui.away.title', { count: away.length })}>
      <ul>
        {away.map((each) => (
          <li key={each.character.id}>
            <Button look="quiet" onClick={() => open(<AwayDialog away={each} />)}>
              {each.character.name} <small>{t(`ui.away.${each.why}`)}</small>
            </Button>
          </li>
        ))}
      </ul>
    </Fold>
  )
}
