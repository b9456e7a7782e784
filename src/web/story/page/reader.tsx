import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react'
import type { Id } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'
import type { Page } from '../../../table/story/page.ts'
import { recall, remember } from '../../core/browser/storage.ts'
import { useTable } from '../../core/table.ts'
import { LivePage } from '../live/live-page.tsx'
import { useT } from '../words.ts'

/** The block at the top of the pane, and how much of it has scrolled by. Pixels alone would shift with the width. */
type Bookmark = [block: number, share: number]

const maxBookmarks = 100

function blocksIn(scroller: HTMLElement): HTMLElement[] {
  return [...scroller.querySelectorAll<HTMLElement>(':scope > .book > *')]
}

function bookmarkOf(scroller: HTMLElement): Bookmark {
  const blocks = blocksIn(scroller)
  const at = Math.max(
    0,
    blocks.findLastIndex(({ offsetTop }) => offsetTop <= scroller.scrollTop),
  )
  const { offsetTop = 0, offsetHeight = 0 } = blocks[at] ?? {}
  return [at, (scroller.scrollTop - offsetTop) / (offsetHeight || 1)]
}

function scrollTo(scroller: HTMLElement, [at, share]: Bookmark): void {
  const block = blocksIn(scroller)[at]
  // Twice, since a long page's blocks get their true height only once they are in view.
  block?.scrollIntoView()
  if (block) scroller.scrollTop = block.offsetTop + share * block.offsetHeight
}

export function Reader({ page, words }: { page: Page; words: string[] | undefined }): ReactNode {
  const t = useT()
  const { place } = useTable()
  const key = `story.${place}.bookmarks`
  const scroller = useRef<HTMLDivElement>(null)
  const bookmarks = (): [Id, Bookmark][] => recall(key) ?? []

  const findPlace = useEffectEvent((element: HTMLElement, sought: string[] | undefined) => {
    const holds = ({ textContent }: HTMLElement): boolean =>
      sought?.some((word) => folded(textContent).includes(word)) ?? false
    const found = blocksIn(element).find(holds)
    const [, bookmark] = bookmarks().find(([id]) => id === page.id) ?? []
    if (!found) return bookmark && scrollTo(element, bookmark)
    found.scrollIntoView({ block: 'center' })
    found.animate({ backgroundColor: ['var(--rule)', 'transparent'] }, 2500)
  })
  useLayoutEffect(() => {
    if (!scroller.current) return
    findPlace(scroller.current, words)
  }, [words])

  function keepPlace(element: HTMLElement): void {
    const others = bookmarks().filter(([id]) => id !== page.id)
    remember(key, [[page.id, bookmarkOf(element)], ...others].slice(0, maxBookmarks))
    // The search has led here, and must not lead here again after a fight.
    if (words) remember(`story.${place}`, { type: 'page', id: page.id })
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may hold no control, and the keyboard must be able to scroll it
    <div ref={scroller} className="scroller" tabIndex={0} onScroll={({ currentTarget }) => keepPlace(currentTarget)}>
      {page.text.trim() === '' ? <p className="hint">{t('story.page.blank')}</p> : <LivePage page={page} />}
    </div>
  )
}
