import type { ReactNode } from 'react'
import { clamp } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { maxTextLength } from '../../../../table/campaign/notebook/notebook.ts'
import { useTable } from '../../../core/table.ts'
import { SavingText } from '../../../parts/forms/saving-text.tsx'
import { Block } from '../../../parts/layout.tsx'
import { useT } from '../../../words.ts'

/** Tall enough to read a ready character's story on a phone, at about fifty letters a line. */
const rowsFor = (text: string): number => clamp(Math.ceil(text.length / 50) + text.split('\n').length, 4, 16)

export function Notes({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { view, send, place, holder } = useTable()
  const words = view[`figure:${who}`]?.role === 'neutral' && !holder(who) ? 'ui.neutral.secret' : 'ui.notes'
  return (
    <Block chapter="notes" title={t(words)}>
      <SavingText
        draft={`${place}.notes.${who}`}
        saved={view[`notes:${who}`] ?? ''}
        limit={maxTextLength}
        save={(typed) => send('setNotes', { who, ...typed })}
        aria-label={t(words)}
        placeholder={t(`${words}.help`)}
        rows={rowsFor(view[`notes:${who}`] ?? '')}
      />
    </Block>
  )
}
