import { type ReactNode, useState } from 'react'
import type { Role } from '../../../../engine/state.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import type { Values } from '../../../core/forms/fields.ts'
import { useNavigation } from '../../../core/navigation.ts'
import { partsOf } from '../../../core/network/connection.ts'
import { useRules } from '../../../core/rules.ts'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { Flag } from '../../../parts/forms/inputs.tsx'
import { CreationForm, type Work } from '../../../tools/creation-form.tsx'
import { useT } from '../../../words.ts'
import { RolePicker } from '../role-picker.tsx'

export function CreatePane(): ReactNode {
  const t = useT()
  const table = useTable()
  const { screens, isGm, place } = table
  const game = useRules()
  const { show } = useNavigation()
  const [role, setRole] = useState<Role>('player')
  const [chosenHidden, setHidden] = useState<boolean>()
  const hidden = chosenHidden ?? role !== 'player'

  async function create({ name, draft, waive, forget }: Work): Promise<void> {
    const id = isGm ? randomId() : undefined
    if (!(await table.send('createCharacter', { id, name, draft: draft as Values, role, hidden, waive }))) return
    forget()
    show('sheet', id ?? partsOf(table.connection.snapshot.get()).seat?.characters.at(-1))
  }

  return (
    <CreationForm
      creation={game.creation}
      Creator={screens.Creator}
      context={table}
      place={place}
      mayWaive={isGm}
      taken={table.roster.map(({ name }) => name)}
      fields={
        isGm && (
          <>
            <RolePicker value={role} onChange={setRole} />
            {(hidden || role !== 'player') && <Flag label={t('ui.hidden')} value={hidden} onChange={setHidden} />}
          </>
        )
      }
    >
      {(work) => (
        <Button look="primary" disabled={!work.isReady} onClick={() => create(work)}>
          {t('ui.create.done')}
        </Button>
      )}
    </CreationForm>
  )
}
