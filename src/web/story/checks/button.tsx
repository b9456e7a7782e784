import './style.css'
import type { ReactNode } from 'react'
import type { WrittenCheck } from '../../../table/story/checks.ts'
import { useTable } from '../../core/table.ts'
import { useOpen } from '../../parts/dialog.tsx'
import { CheckDialog } from './dialog.tsx'

/** A check in a sentence, as it was written. For anyone but the GM it is only text. */
export function CheckButton({ check }: { check: WrittenCheck }): ReactNode {
  const open = useOpen()
  if (!useTable().isGm) return check.text
  const show = (): void => open(<CheckDialog args={check.args} />)
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button element cannot run over two lines of a paragraph
    <span
      role="button"
      tabIndex={0}
      className="written-check"
      aria-haspopup="dialog"
      onClick={show}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return
        event.preventDefault()
        show()
      }}
    >
      {check.text}
    </span>
  )
}
