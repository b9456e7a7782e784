import { ChartColumn } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../engine/state.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { useT } from '../words.ts'

const Simulator = onDemand('Simulator', () => import('./simulator.tsx'))

export function SimulateButton({ sides, disabled }: { sides: Record<string, Id[]>; disabled: boolean }): ReactNode {
  const t = useT()
  const open = useOpen()
  return (
    <Button icon={ChartColumn} disabled={disabled} onClick={() => open(<Simulator sides={sides} />)}>
      {t('ui.fight.simulate')}
    </Button>
  )
}
