import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import type { Id } from '../../engine/state.ts'
import { useRemembered } from '../core/browser/storage.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { useTable } from '../core/table.ts'
import { ShownDialog, shownIn } from './shown-view.tsx'

/** Whoever has been away finds the rest in the log. */
const maxOpened = 3
const pauseMs = 1500

/** Calls at once or, for someone who is typing, at their next pause. Gives the function that cancels it. */
function whenNotTyping(then: () => void): () => void {
  let timer = setTimeout(then, document.activeElement?.matches('input, textarea') ? pauseMs : 0)
  function postpone(): void {
    clearTimeout(timer)
    timer = setTimeout(then, pauseMs)
  }
  document.addEventListener('input', postpone)
  return () => {
    clearTimeout(timer)
    document.removeEventListener('input', postpone)
  }
}

/** Opens what the GM shows this seat, once for each showing. It gives way to a prompt, and comes back after it. */
export function Arrivals(): ReactNode {
  const table = useTable()
  const [opened, setOpened] = useRemembered<Id[] | undefined>(`shown.${table.place}`, undefined)
  const [waiting, setWaiting] = useState<Id[]>([])
  const all = table.log.entries.filter(({ command }) => command === 'show')
  const unopened = all.slice(all.findLastIndex(({ id }) => opened?.includes(id)) + 1)
  const fresh = [...new Set(unopened.flatMap((entry) => shownIn(entry) ?? []).reverse())].slice(
    0,
    opened ? maxOpened : 1,
  )
  const isReady = useWanted(...[...fresh, ...waiting].map((id) => `shown:${id}` as const))
  const isAsked = table.pendings.some(({ prompts }) => prompts.length > 0)
  const isDue = fresh.length > 0 && isReady && !isAsked
  const openFresh = useEffectEvent(() => {
    setOpened(all.map(({ id }) => id))
    setWaiting([...new Set([...fresh, ...waiting])].slice(0, maxOpened))
  })
  useEffect(() => (isDue ? whenNotTyping(openFresh) : undefined), [isDue])
  const top = waiting.find((id) => table.view[`shown:${id}`])
  if (!top || isAsked) return null
  return <ShownDialog key={top} id={top} onDismiss={() => setWaiting(waiting.filter((id) => id !== top))} />
}
