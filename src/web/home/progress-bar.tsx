import type { ReactNode } from 'react'

/** Without a share, it only says that work is under way. */
export function ProgressBar({ label, share }: { label: string; share: number | undefined }): ReactNode {
  return (
    <div className="transfer">
      <p role="status">{label}</p>
      <progress aria-label={label} value={share} />
    </div>
  )
}
