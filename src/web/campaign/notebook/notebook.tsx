import { type ReactNode, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import { choicesOf } from '../../core/forms/fields.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { useT } from '../../words.ts'
import { Evenings } from './evenings.tsx'
import { Pages } from './pages.tsx'
import { Search } from './search.tsx'

/** The campaign's memory. With `who`, it opens on that character's history. */
export function Notebook({ who }: { who?: Id }): ReactNode {
  const t = useT()
  const [part, setPart] = useState(who ? 'search' : 'evenings')
  return (
    <Dialog wide title={t('ui.notebook')}>
      <Choices
        unlabelled
        label={t('ui.notebook')}
        options={choicesOf(t, 'ui.notebook', ['evenings', 'pages', 'search'])}
        value={part}
        onChange={setPart}
      />
      {part === 'evenings' && <Evenings />}
      {part === 'pages' && <Pages />}
      {part === 'search' && <Search who={who} />}
    </Dialog>
  )
}
