import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Page } from '../../../table/story/page.ts'
import { useTable } from '../../core/table.ts'
import { useT } from '../words.ts'

const pauseMs = 400

/** Saves as it is typed. An emptied title stays as it was. */
export function TitleInput({ page }: { page: Page }): ReactNode {
  const t = useT()
  const { send } = useTable()
  const [typed, setTyped] = useState<string>()
  const input = useRef<HTMLInputElement>(null)

  function save(): void {
    const title = typed?.trim()
    if (title && title !== page.title) void send('editPage', { id: page.id, title })
  }

  const saveLatest = useEffectEvent(save)
  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(saveLatest, pauseMs)
    return () => clearTimeout(timer)
  }, [typed])
  const selectIfNew = useEffectEvent(() => page.title === t('story.untitled') && !page.text && input.current?.select())
  useEffect(() => {
    selectIfNew()
    const leave = (): void => saveLatest()
    addEventListener('beforeunload', leave)
    return () => {
      removeEventListener('beforeunload', leave)
      leave()
    }
  }, [])

  return (
    <input
      ref={input}
      className="page-title"
      aria-label={t('story.page.title')}
      maxLength={80}
      value={typed ?? page.title}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={save}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return
        event.preventDefault()
        input.current?.closest('article')?.querySelector('textarea')?.focus()
      }}
    />
  )
}
