import { Hourglass } from 'lucide-react'
import type { ReactNode } from 'react'
import { duration } from '../../../engine/rules/time.ts'
import type { Passage } from '../../core/actions.ts'
import { useTable } from '../../core/table.ts'
import { onDemand } from '../../parts/on-demand.ts'
import { useT } from '../../words.ts'

export const Warnings = onDemand('Warnings', () => import('./warnings.tsx'))

/** Says how much time something takes, and who is at risk meanwhile. */
export function TimeTaken({ seconds, atMost = false, ...passage }: Passage): ReactNode {
  const t = useT()
  const { game } = useTable()
  if (!(seconds > 0)) return null
  return (
    <>
      <p>
        <Hourglass aria-hidden /> {t('ui.time.takes', { span: duration(game.time, seconds), atMost })}
      </p>
      <Warnings spans={[seconds]} {...passage} />
    </>
  )
}
