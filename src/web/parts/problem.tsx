import type { ReactNode } from 'react'
import type { Label } from '../../engine/words/label.ts'
import { useT } from '../words.ts'

/** Why something has failed, if it has. A string is shown as it is. */
export function Problem({ label }: { label: Label | string | false | undefined }): ReactNode {
  const t = useT()
  if (!label) return null
  return (
    <p role="alert" className="toned dire">
      {typeof label === 'string' ? label : t(label)}
    </p>
  )
}
