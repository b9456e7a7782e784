import type { ReactNode } from 'react'
import { useTable } from '../core/table.ts'
import { Wording } from '../core/wording.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { Rulebook } from '../tools/rulebook.tsx'
import { toolWording } from '../tools/wording.ts'
import { useT } from '../words.ts'

export function RuleIndex(): ReactNode {
  const t = useT()
  const { game } = useTable()
  return (
    <Wording game={game} more={toolWording}>
      <Dialog wide title={t('ui.rules')}>
        <Rulebook game={game} />
      </Dialog>
    </Wording>
  )
}
