import type { ReactNode } from 'react'
import { useTable } from '../../core/table.ts'
import { Wording } from '../../core/wording.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { useT, words } from '../words.ts'
import { Rulebook } from './rulebook.tsx'

export function RuleIndex(): ReactNode {
  const t = useT()
  const { game } = useTable()
  return (
    <Wording game={game} more={words}>
      <Dialog wide title={t('ui.rules')}>
        <Rulebook game={game} />
      </Dialog>
    </Wording>
  )
}
