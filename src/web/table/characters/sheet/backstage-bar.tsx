import '../backstage.css'
import { LogIn } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Character } from '../../../../engine/state.ts'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { useT } from '../../../words.ts'
import { RolePicker } from '../role-picker.tsx'

/** Heads the sheet of someone whom the players do not know of. */
export function BackstageBar({ character, asksRole }: { character: Character; asksRole: boolean }): ReactNode {
  const t = useT()
  const { send } = useTable()
  const who = character.id
  return (
    <div className="backstage-bar row">
      <p className="hint grows">{t('ui.backstage.help')}</p>
      <Button small icon={LogIn} onClick={() => send('bringOn', { party: [who] })}>
        {t('ui.bringOn')}
      </Button>
      {asksRole && (
        <RolePicker
          value={character.role}
          onChange={(value) => void send('editCharacter', { who, edits: [{ path: ['role'], value }] })}
        />
      )}
    </div>
  )
}
