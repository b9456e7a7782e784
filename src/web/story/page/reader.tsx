import { type ReactNode, type UIEvent, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import type { Page } from '../../../table/story/page.ts'
import { remember } from '../../core/browser/storage.ts'
import { useTable } from '../../core/table.ts'
import { LivePage } from '../live/live-page.tsx'
import { useT } from '../words.ts'
import { bookmarkIn, keepBookmark, scrollToBookmark, scrollToWords } from './bookmarks.ts'

export function Reader({ page, words }: { page: Page; words: string[] | undefined }): ReactNode {
  const t = useT()
  const { place } = useTable()
  const scroller = useRef<HTMLDivElement>(null)
  const [isDrawn, setDrawn] = useState(false)
  const isPlaced = useRef(false)

  const findPlace = useEffectEvent((element: HTMLElement, sought: string[] | undefined) => {
    const isFound = sought && scrollToWords(element, sought)
    const bookmark = bookmarkIn(place, page.id)
    if (!isFound && !isPlaced.current && bookmark) scrollToBookmark(element, bookmark)
    isPlaced.current = true
    // The search has led here, and must not lead here again after a fight.
    if (sought) remember(`story.${place}`, { type: 'page', id: page.id })
  })
  useLayoutEffect(() => {
    if (isDrawn && scroller.current) findPlace(scroller.current, words)
  }, [isDrawn, words])

  const keepPlace = ({ currentTarget }: UIEvent<HTMLElement>): void => keepBookmark(place, page.id, currentTarget)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may hold no control, and the keyboard must be able to scroll it
    <div ref={scroller} className="scroller" tabIndex={0} onScroll={keepPlace}>
      {page.text.trim() === '' ? (
        <p className="hint">{t('story.page.blank')}</p>
      ) : (
        <LivePage page={page} onDrawn={() => setDrawn(true)} />
      )}
    </div>
  )
}
