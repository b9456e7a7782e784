import {
  type ComponentProps,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from 'react'
import { recall, useRemembered } from '../../core/browser/storage.ts'
import { useTable } from '../../core/table.ts'
import { useT } from '../../words.ts'
import { Problem } from '../problem.tsx'

const pauseMs = 600

export interface Unsaved {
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

interface SavingTextProps extends Omit<ComponentProps<'textarea'>, 'ref'> {
  /** Names what is not saved yet, as for `useDraft`. */
  draft: string
  saved: string
  limit: number
  save(typed: Unsaved): Promise<boolean>
  ref?: RefObject<HTMLTextAreaElement | null>
}

/** A text that saves as it is typed. Until it has, it stays in this browser, whatever the table does meanwhile. */
export function SavingText({ draft, saved, limit, save, ref, ...props }: SavingTextProps): ReactNode {
  const t = useT()
  const { viewAs } = useTable()
  const key = `unsaved.${draft}`
  const [unsaved, keep] = useRemembered<Unsaved | undefined>(key, undefined)
  const text = unsaved?.text ?? saved
  const over = text.length - limit
  const ownRef = useRef<HTMLTextAreaElement>(null)
  const area = ref ?? ownRef
  const isSaving = useRef(false)

  async function send(): Promise<void> {
    const sent = recall<Unsaved>(key)
    if (!sent || isSaving.current || sent.text.length > limit) return
    isSaving.current = true
    const isSaved = await save(sent)
    isSaving.current = false
    const now = recall<Unsaved>(key)
    if (!isSaved || !now) return
    keep(now.text === sent.text ? undefined : { text: now.text, base: sent.text })
    // While it has the focus, the next pause will do: a long page would otherwise be sent without a break.
    if (document.activeElement !== area.current) await send()
  }

  const sendLatest = useEffectEvent(send)
  useEffect(() => {
    const timer = unsaved && setTimeout(sendLatest, pauseMs)
    return () => clearTimeout(timer)
  }, [unsaved])
  useEffect(() => () => void sendLatest(), [])
  useLayoutEffect(() => {
    if (area.current) show(area.current, text)
  }, [area, text])

  return (
    <>
      <textarea
        {...props}
        ref={area}
        aria-invalid={over > 0}
        readOnly={viewAs !== undefined}
        onInput={({ currentTarget }) => keep({ text: currentTarget.value, base: recall<Unsaved>(key)?.base ?? text })}
        onBlur={send}
      />
      <Problem label={over > 0 && t('ui.tooLong', { limit, over })} />
    </>
  )
}
