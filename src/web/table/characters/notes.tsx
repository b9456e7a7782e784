import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { maxTextLength } from '../../../table/campaign/notebook/notebook.ts'
import { useTable } from '../../core/table.ts'
import { SavingText } from '../../parts/forms/saving-text.tsx'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../../words.ts'

export function Notes({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { view, send, place, holder } = useTable()
  const words = view[`figure:${who}`]?.role === 'neutral' && !holder(who) ? 'ui.neutral.secret' : 'ui.notes'
  return (
    <Block title={t(words)}>
      <SavingText
        draft={`${place}.notes.${who}`}
        saved={view[`notes:${who}`] ?? ''}
        limit={maxTextLength}
        save={(typed) => send('setNotes', { who, ...typed })}
        aria-label={t(words)}
        placeholder={t(`${words}.help`)}
        rows={4}
      />
    </Block>
  )
}
