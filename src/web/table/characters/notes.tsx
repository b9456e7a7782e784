import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import { useTable } from '../../core/table.ts'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../../words.ts'

const pauseMs = 600

/** What is being typed stays on this side until it is saved, whatever the table does meanwhile. */
export function Notes({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { view, send } = useTable()
  const saved = view[`notes:${who}`] ?? ''
  const [typed, setTyped] = useState<string>()

  async function save(): Promise<void> {
    if (typed === undefined || !(await send('setNotes', { who, text: typed }))) return
    setTyped((now) => (now === typed ? undefined : now))
  }

  const saveLatest = useEffectEvent(save)
  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(saveLatest, pauseMs)
    return () => clearTimeout(timer)
  }, [typed])

  return (
    <Block title={t('ui.notes')}>
      <textarea
        aria-label={t('ui.notes')}
        placeholder={t('ui.notes.help')}
        rows={4}
        maxLength={20_000}
        value={typed ?? saved}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={save}
      />
    </Block>
  )
}
