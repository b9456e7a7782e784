import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useT } from '../words.ts'
import { Button } from './button.tsx'

/** The cross at the end of a line. */
export function RemoveButton({ name, onClick }: { name: string; onClick(): unknown }): ReactNode {
  const t = useT()
  return <Button small look="quiet" icon={X} label={t('ui.removeNamed', { name })} onClick={onClick} />
}
