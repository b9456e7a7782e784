import type { ReactNode } from 'react'
import { type Role, roles } from '../../../engine/state.ts'
import { useT } from '../../core/wording.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'

export function RolePicker({ value, onChange }: { value: Role; onChange(role: Role): void }): ReactNode {
  const t = useT()
  const options = roles.map((role) => ({ value: role, label: t(`ui.as.${role}`) }))
  return <Choices label={t('ui.role')} options={options} value={value} onChange={onChange} />
}
