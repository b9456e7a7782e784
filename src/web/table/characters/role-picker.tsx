import type { ReactNode } from 'react'
import { type Role, roles } from '../../../engine/state.ts'
import { Choices } from '../../parts/forms/inputs.tsx'
import { useT } from '../../words.ts'

export function RolePicker({ value, onChange }: { value: Role; onChange(role: Role): void }): ReactNode {
  const t = useT()
  const options = roles.map((role) => ({ value: role, label: t(`ui.as.${role}`) }))
  return <Choices label={t('ui.role')} options={options} value={value} onChange={onChange} />
}
