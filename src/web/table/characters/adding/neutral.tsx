import { ClipboardPaste, NotebookText } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Character } from '../../../../engine/state.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { useNavigation } from '../../../core/navigation.ts'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useOpen } from '../../../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../../../parts/forms/draft.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Flag, TextInput } from '../../../parts/forms/inputs.tsx'
import { EditStatBlock } from '../../../stat-blocks/dialogs.ts'
import { useT } from '../../../words.ts'
import { giveFigures } from '../give-figures.ts'
import { PortraitButtons } from '../portrait-buttons.tsx'

export function AddNeutral(): ReactNode {
  const t = useT()
  const { send, place } = useTable()
  const { pane, show } = useNavigation()
  const draft = useDraft<{ name?: string; tagline?: string }>(`${place}.neutral`)
  const { name = '', tagline = '' } = draft.value ?? {}
  const [hidden, setHidden] = useState(true)

  async function add(): Promise<boolean> {
    const id = randomId()
    const isAdded = await send('addNeutral', { id, name, tagline: tagline.trim() || undefined, hidden })
    if (isAdded) draft.keep(undefined)
    // A GM who is reading or fighting keeps their place.
    if (isAdded && pane === 'sheet') show('sheet', id)
    return isAdded
  }

  return (
    <Dialog title={t('ui.neutral.add')} submit={t('ui.add')} disabled={name.trim() === ''} onSubmit={add}>
      <ResumedDraft draft={draft} />
      <p className="hint">{t('ui.neutral.add.help')}</p>
      <TextInput
        first
        label={t('ui.name')}
        maxLength={80}
        value={name}
        onChange={(name) => draft.keep({ name, tagline })}
      />
      <TextInput
        label={t('common.tagline')}
        maxLength={300}
        value={tagline}
        onChange={(tagline) => draft.keep({ name, tagline })}
      />
      <Flag label={t('ui.hidden')} value={hidden} onChange={setHidden} />
    </Dialog>
  )
}

/** Stands in place of the sheet of someone who has no figures. */
export function NoFigures({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  if (!table.isGm) return null
  return (
    <div className="row">
      <PortraitButtons who={character.id} />
      <ActionButton icon={NotebookText} action={giveFigures(table, t, character)} />
      <Button icon={ClipboardPaste} onClick={() => open(<EditStatBlock who={character.id} />)}>
        {t('ui.add.block')}
      </Button>
    </div>
  )
}
