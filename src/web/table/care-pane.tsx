import type { ReactNode } from 'react'
import { useTable } from '../core/table.ts'
import { PaneActions } from '../parts/forms/form.tsx'
import { Block } from '../parts/layout.tsx'
import { useT } from '../words.ts'
import { Spans } from './time/time-pane.tsx'

export function CarePane(): ReactNode {
  const t = useT()
  const { screens, isGm, fights } = useTable()
  return (
    <div className="stack">
      <screens.Care />
      {isGm && fights.length === 0 && (
        <Block title={t('ui.time.pass')}>
          <Spans />
        </Block>
      )}
      <Block title={t('ui.otherActions')} className="hidden-if-empty">
        <PaneActions pane="care" />
      </Block>
    </div>
  )
}
