import type { ReactNode } from 'react'
import type { Label } from '../../../../engine/words/label.ts'
import { useT } from '../words.ts'

export function Problem({ label }: { label: Label | undefined }): ReactNode {
  const t = useT()
  return (
    label && (
      <p role="alert" className="toned dire">
        {t(label)}
      </p>
    )
  )
}
