import type { ReactNode } from 'react'
import { useIsNarrow } from '../core/browser/preferences.ts'
import { useEditing } from './forms/editing.tsx'

/** Health opens a sheet. It comes last where a paper sheet is being copied, and on a phone, whose top bar has the vitals. */
export function WithHealth({ health, children }: { health: ReactNode; children: ReactNode }): ReactNode {
  const { isCopying } = useEditing()
  const isLast = useIsNarrow() || isCopying
  const part = (
    <div className="stack" data-chapter="health">
      {health}
    </div>
  )
  return (
    <>
      {!isLast && part}
      {children}
      {isLast && part}
    </>
  )
}
