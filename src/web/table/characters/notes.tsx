import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import type { Id } from '../../../engine/state.ts'
import { maxTextLength } from '../../../table/campaign/notebook/notebook.ts'
import { borrowedSeat } from '../../campaign/borrowed-view.ts'
import { useSignal } from '../../core/browser/signal.ts'
import { recall, useRemembered } from '../../core/browser/storage.ts'
import { useTable } from '../../core/table.ts'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../../words.ts'

const pauseMs = 600

interface Unsaved {
  text: string
  /** What it was written from, so that the table can merge it with someone else's. */
  base: string
}

/** Replaces only what differs, so that the caret stays where it is when someone else writes. */
function show(area: HTMLTextAreaElement, text: string): void {
  const old = area.value
  if (old === text) return
  const shortest = Math.min(old.length, text.length)
  let [start, tail] = [0, 0]
  while (start < shortest && old[start] === text[start]) start++
  while (start + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++
  area.setRangeText(text.slice(start, text.length - tail), start, old.length - tail, 'preserve')
}

/** What is being typed stays in this browser until it is saved, whatever the table does meanwhile. */
export function Notes({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { view, send, place } = useTable()
  const key = `unsaved.${place}.notes.${who}`
  const [unsaved, keep] = useRemembered<Unsaved | undefined>(key, undefined)
  const text = unsaved?.text ?? view[`notes:${who}`] ?? ''
  const over = text.length - maxTextLength
  const isBorrowed = useSignal(borrowedSeat) !== undefined
  const area = useRef<HTMLTextAreaElement>(null)
  const isSaving = useRef(false)

  async function save(): Promise<void> {
    const sent = recall<Unsaved>(key)
    if (!sent || isSaving.current || sent.text.length > maxTextLength) return
    isSaving.current = true
    const isSaved = await send('setNotes', { who, ...sent })
    isSaving.current = false
    const now = recall<Unsaved>(key)
    if (!isSaved || !now) return
    keep(now.text === sent.text ? undefined : { text: now.text, base: sent.text })
    await save()
  }

  const saveLatest = useEffectEvent(save)
  useEffect(() => {
    const timer = unsaved && setTimeout(saveLatest, pauseMs)
    return () => clearTimeout(timer)
  }, [unsaved])
  useEffect(() => () => void saveLatest(), [])
  useLayoutEffect(() => {
    if (area.current) show(area.current, text)
  }, [text])

  return (
    <Block title={t('ui.notes')}>
      <textarea
        ref={area}
        aria-label={t('ui.notes')}
        aria-invalid={over > 0}
        placeholder={t('ui.notes.help')}
        rows={4}
        readOnly={isBorrowed}
        onInput={({ currentTarget }) => keep({ text: currentTarget.value, base: recall<Unsaved>(key)?.base ?? text })}
        onBlur={save}
      />
      {over > 0 && (
        <p className="toned dire" role="alert">
          {t('ui.tooLong', { limit: maxTextLength, over })}
        </p>
      )}
    </Block>
  )
}
