import { FileDown, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { word } from '../../engine/label.ts'
import type { Character, Id } from '../../engine/state.ts'
import { download } from '../core/clipboard.ts'
import { notify } from '../core/notices.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose } from '../parts/dialog.tsx'
import { Flag } from '../parts/inputs.tsx'
import { RolePicker } from './role-picker.tsx'

export function CharacterMenu({ who }: { who: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const close = useClose()
  const character = table.character(who)
  if (!character) return null
  const { name } = character
  const set = (field: string) => (value: unknown) =>
    void table.send('editCharacter', { who, edits: [{ path: [field], value }] })

  async function save(sheet: Character): Promise<void> {
    const { writeCharacterFile } = await import('../../table/files.ts')
    download(`${name}.paravent.json`, writeCharacterFile(table.game, sheet))
  }

  async function remove(): Promise<void> {
    if (!(await table.send('removeCharacter', { who }))) return
    close()
    notify(word('ui.character.removed', { name }))
  }

  return (
    <Dialog title={name}>
      {table.isGm && (
        <>
          <RolePicker value={character.role} onChange={set('role')} />
          <Flag label={t('ui.hidden')} hint={t('ui.hidden.help')} value={character.hidden} onChange={set('hidden')} />
          {character.role === 'foe' && (
            <Flag
              label={t('ui.revealed')}
              hint={t('ui.revealed.help')}
              value={character.revealed}
              onChange={set('revealed')}
            />
          )}
        </>
      )}
      <div className="row">
        <Button icon={FileDown} onClick={() => save(character)}>
          {t('ui.character.export')}
        </Button>
        {table.isGm && (
          <Button look="danger" icon={Trash2} onClick={remove}>
            {t('ui.character.remove')}
          </Button>
        )}
      </div>
    </Dialog>
  )
}
