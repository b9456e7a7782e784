import { type LucideIcon, Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useT } from '../../words.ts'
import { Button } from '../button.tsx'
import { useClose, useOpen } from '../dialog.tsx'
import { onDemand } from '../on-demand.ts'
import { type Editing, useEditing } from './editing.tsx'
import type { SchemaDialogProps } from './schema-dialog.tsx'

const SchemaDialog = onDemand('SchemaDialog', () => import('./schema-dialog.tsx'))

interface ThingProps extends Omit<SchemaDialogProps<unknown>, 'onSave'> {
  /** Where it is on the sheet, or where it goes if it is new. */
  path: string[]
  /** It is not on the sheet yet, whatever `value` it starts from. */
  isNew?: boolean
  icon?: LucideIcon
  children?: ReactNode
}

function ThingDialog({
  path,
  isNew,
  apply,
  ...form
}: Omit<ThingProps, 'icon' | 'children'> & Pick<Editing, 'apply'>): ReactNode {
  const t = useT()
  const close = useClose()
  const remove = (
    <Button look="danger" icon={Trash2} onClick={async () => (await apply({ path })) && close()}>
      {t('ui.remove')}
    </Button>
  )
  const save = async (value: unknown): Promise<boolean> =>
    (!isNew && JSON.stringify(value) === JSON.stringify(form.value)) || apply({ path, value })
  return <SchemaDialog {...form} footer={!isNew && remove} onSave={save} />
}

/** While a sheet is being corrected, opens the form of one of its things: a weapon, a wound. */
export function ThingButton({ icon = Pencil, children, ...thing }: ThingProps): ReactNode {
  const t = useT()
  const open = useOpen()
  const { isEditing, mayEdit, apply } = useEditing()
  if (!isEditing || !mayEdit(thing.path)) return null
  return (
    <Button
      small
      icon={icon}
      label={children ? undefined : t('ui.editNamed', { name: thing.title })}
      onClick={() => open(<ThingDialog {...thing} apply={apply} />)}
    >
      {children}
    </Button>
  )
}
