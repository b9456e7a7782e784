// Where a seat was reading in each page.
import { best } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'
import { recall, remember } from '../../core/browser/storage.ts'

/** By block and not in pixels, which would shift with the pane's width. */
interface Bookmark {
  page: Id
  /** The one at the top of the pane. */
  block: number
  /** How much of it has scrolled by. */
  share: number
  /** A few of its words, for the editor to open there. */
  words: string
}

const maxBookmarks = 100

const keyOf = (place: string): string => `story.${place}.bookmarks`
const bookmarksAt = (place: string): Bookmark[] => recall(keyOf(place)) ?? []

export function bookmarkIn(place: string, page: Id): Bookmark | undefined {
  return bookmarksAt(place).find((each) => each.page === page)
}

function blocksIn(scroller: HTMLElement): HTMLElement[] {
  return [...scroller.querySelectorAll<HTMLElement>(':scope > .book > *')]
}

/** Its longest run of text with no mark in it, which the page's source therefore holds as it is. */
function plainWordsOf(block: HTMLElement): string {
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT)
  const lines: string[] = []
  while (texts.nextNode()) lines.push(...(texts.currentNode.nodeValue ?? '').split(/[\n\u00a0]/))
  return best(lines, ({ length }) => length)?.slice(0, 80) ?? ''
}

export function keepBookmark(place: string, page: Id, scroller: HTMLElement): void {
  const blocks = blocksIn(scroller)
  const block = Math.max(
    0,
    blocks.findLastIndex(({ offsetTop }) => offsetTop <= scroller.scrollTop),
  )
  const element = blocks[block]
  if (!element) return
  const share = (scroller.scrollTop - element.offsetTop) / (element.offsetHeight || 1)
  const others = bookmarksAt(place).filter((each) => each.page !== page)
  remember(keyOf(place), [{ page, block, share, words: plainWordsOf(element) }, ...others].slice(0, maxBookmarks))
}

export function scrollToBookmark(scroller: HTMLElement, { block, share }: Bookmark): void {
  const element = blocksIn(scroller)[block]
  // Twice, since a long page's blocks get their true height only once they are in view.
  element?.scrollIntoView()
  if (element) scroller.scrollTop = element.offsetTop + share * element.offsetHeight
}

/** Shows the first block that holds one of these words. False if none does. */
export function scrollToWords(scroller: HTMLElement, words: readonly string[]): boolean {
  const found = blocksIn(scroller).find(({ textContent }) => words.some((word) => folded(textContent).includes(word)))
  found?.scrollIntoView({ block: 'center' })
  found?.animate({ backgroundColor: ['var(--rule)', 'transparent'] }, 2500)
  return found !== undefined
}
