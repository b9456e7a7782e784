import type { ReactNode } from 'react'
import type { Action } from '../../core/actions.ts'
import { ActionButton } from '../../parts/forms/form.tsx'

export function Buttons({ actions }: { actions: readonly (Action | undefined)[] }): ReactNode {
  const offered = actions.filter((action) => action !== undefined)
  if (offered.length === 0) return null
  return (
    <div className="row">
      {offered.map((action) => (
        <ActionButton key={JSON.stringify([action.id, action.args])} small action={action} />
      ))}
    </div>
  )
}
