import { type ReactNode, useState } from 'react'
import { useTable } from '../../../core/table.ts'
import { Fold } from '../../../parts/layout.tsx'
import { onDemand } from '../../../parts/on-demand.ts'
import { useT } from '../../../words.ts'

const AwayList = onDemand('AwayList', () => import('./away.tsx'))

/** The absent, the reserve and the archive, at the foot of the roster. */
export function Offstage(): ReactNode {
  const t = useT()
  const count = useTable().view.offstage
  const [wasOpened, setOpened] = useState(false)
  if (!count) return null
  return (
    <Fold title={t('ui.away.title', { count })} onToggle={() => setOpened(true)}>
      {wasOpened && <AwayList />}
    </Fold>
  )
}
