import './sheet-index.css'
import { Search, X } from 'lucide-react'
import { type ReactNode, type RefObject, useEffect, useState } from 'react'
import { matches } from '../../../../engine/words/text.ts'
import { Button } from '../../../parts/button.tsx'
import type { Chapter } from '../../../parts/layout.tsx'
import { useT } from '../../../words.ts'

interface SheetIndexProps {
  sheet: RefObject<HTMLElement | null>
  /** `undefined` until the search is opened. */
  sought: string | undefined
  onSeek(sought: string | undefined): void
}

/** Marks the lines that hold these words, and gives their number. The style sheet hides the rest. */
function markLines(sheet: HTMLElement, words: string): number {
  const lines = [...sheet.querySelectorAll('.block :is(li, tr, .stat, .row > button, [data-line])')]
  return lines.filter((line) => line.toggleAttribute('data-found', matches(line.textContent ?? '', words))).length
}

/** The chapter stops under the index, which takes two rows with large text. */
function jumpTo(sheet: HTMLElement, chapter: Chapter): void {
  const start = sheet.querySelector<HTMLElement>(`[data-chapter=${chapter}]`)
  start?.style.setProperty('scroll-margin-top', `${sheet.querySelector('.sheet-index')?.clientHeight}px`)
  start?.scrollIntoView()
}

/** Stays on top of a phone's sheet: its chapters, and a search. It reads what the game has drawn, so it fits any game. */
export function SheetIndex({ sheet, sought, onSeek }: SheetIndexProps): ReactNode {
  const t = useT()
  const [chapters, setChapters] = useState('')
  const [found, setFound] = useState(0)

  // After every render, since the sheet may have gained or lost a part.
  useEffect(() => {
    const marked = [...(sheet.current?.querySelectorAll<HTMLElement>('[data-chapter]') ?? [])]
    setChapters([...new Set(marked.map(({ dataset }) => dataset.chapter))].join())
    if (sheet.current && sought) setFound(markLines(sheet.current, sought))
  })

  if (sought !== undefined)
    return (
      <div className="sheet-index">
        <input
          // biome-ignore lint/a11y/noAutofocus: it has just been asked for
          autoFocus
          enterKeyHint="search"
          aria-label={t('ui.sheet.search')}
          placeholder={t('ui.sheet.search.help')}
          value={sought}
          onChange={({ target }) => onSeek(target.value)}
        />
        <Button look="quiet" icon={X} label={t('ui.close')} onClick={() => onSeek(undefined)} />
        <p className="hint" aria-live="polite">
          {sought && found === 0 && t('ui.search.nothing')}
        </p>
      </div>
    )

  return (
    <div className="sheet-index">
      {(chapters.split(',').filter(Boolean) as Chapter[]).map((chapter) => (
        <Button key={chapter} look="quiet" onClick={() => sheet.current && jumpTo(sheet.current, chapter)}>
          {t(`chapter.${chapter}`)}
        </Button>
      ))}
      <Button look="quiet" icon={Search} label={t('ui.sheet.search')} onClick={() => onSeek('')} />
    </div>
  )
}
