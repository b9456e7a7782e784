import './fitted-text.css'
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react'
import type { ShownText as Text } from '../../table/showing/shown.ts'
import { ShownText } from './shown-text.tsx'
import { useWords } from './words.ts'

/** For one column, in rem. Any smaller could not be read from a sofa. */
const sizes = [1.8, 1.55, 1.35, 1.15, 1]
/** A text of more characters never fits in one. */
const mostInOneColumn = 2500
/** An unhurried reader's. */
const charactersPerSecond = 18
const shortestLeafMs = 10_000
const turns: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }

/** From the left edge of one screenful to that of the next. */
function strideOf(box: HTMLElement): number {
  return box.getBoundingClientRect().width + Number.parseFloat(getComputedStyle(box).columnGap)
}

/** Sets the text as large as fits or else in two columns, and gives how many screenfuls it takes. */
function fit(box: HTMLElement): number {
  box.classList.remove('in-columns')
  for (const size of box.textContent.length > mostInOneColumn ? [] : sizes) {
    box.style.fontSize = `${size}rem`
    if (box.scrollHeight <= box.clientHeight) return 1
  }
  box.style.fontSize = ''
  box.classList.add('in-columns')
  const { width = 0 } = box.firstElementChild?.getBoundingClientRect() ?? {}
  return Math.max(1, Math.ceil(width / strideOf(box)))
}

/** For a screen that nobody touches: a long text turns its own pages. The arrow keys turn them too. */
export function FittedText({ content }: { content: Text }): ReactNode {
  const t = useWords()
  const box = useRef<HTMLDivElement>(null)
  const [leaves, setLeaves] = useState(1)
  const [turned, setTurned] = useState(0)
  const leaf = ((turned % leaves) + leaves) % leaves

  useLayoutEffect(() => {
    const element = box.current
    if (!element) return
    const refit = (): void => setLeaves(fit(element))
    const observer = new ResizeObserver(refit)
    observer.observe(element)
    element.addEventListener('load', refit, { capture: true })
    document.fonts.addEventListener('loadingdone', refit)
    return () => {
      observer.disconnect()
      element.removeEventListener('load', refit, { capture: true })
      document.fonts.removeEventListener('loadingdone', refit)
    }
  }, [])

  useEffect(() => {
    const element = box.current
    if (!element || leaves === 1) return
    element.scrollLeft = leaf * strideOf(element)
    const readingMs = (element.textContent.length / leaves / charactersPerSecond) * 1000
    const timer = setTimeout(() => setTurned(leaf + 1), Math.max(shortestLeafMs, readingMs))
    const onKey = ({ key }: KeyboardEvent): void => setTurned(leaf + (turns[key] ?? 0))
    document.addEventListener('keydown', onKey)
    return () => {
      clearTimeout(timer)
      document.removeEventListener('keydown', onKey)
    }
  }, [leaf, leaves])

  return (
    <>
      <div ref={box} className="fitted-text">
        <ShownText content={content} />
      </div>
      <p className="leaf">{leaves > 1 && t('showing.shown.leaf', { leaf: leaf + 1, leaves })}</p>
    </>
  )
}
