import './style.css'
import { ArrowLeft } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { useLoaded } from '../core/browser/loading.ts'
import { useIsNarrow } from '../core/browser/preferences.ts'
import { Button } from '../parts/button.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { useT } from '../words.ts'
import { anchorOf, guideFile, loadPage, type Page, type Place, textOf } from './pages.ts'
import { Text } from './text.tsx'
import { guideTitle } from './title.ts'

const words = {
  fr: { contents: 'Sommaire', back: 'Retour au guide' },
  en: { contents: 'Contents', back: 'Back to the guide' },
}

/** How far each page was read: a GM closes the guide to try what it says, then comes back. */
const scrolled = new Map<string, number>()

function Contents({ page, onGo }: { page: Page; onGo(place: Place): void }): ReactNode {
  const { contents } = words[useT().language]
  const isNarrow = useIsNarrow()
  const fold = useRef<HTMLDetailsElement>(null)
  function choose(anchor: string): void {
    if (isNarrow) fold.current?.removeAttribute('open')
    onGo({ file: page.file, anchor })
  }
  const chapters = page.blocks.filter(({ token }) => token.tag === 'h2')
  return (
    <nav aria-label={contents}>
      <details ref={fold} open={!isNarrow}>
        <summary>{contents}</summary>
        <ol lang={page.language}>
          {chapters.map((heading) => (
            <li key={anchorOf(heading)}>
              <Button look="quiet" onClick={() => choose(anchorOf(heading))}>
                {textOf(heading)}
              </Button>
            </li>
          ))}
        </ol>
      </details>
    </nav>
  )
}

function Reader({ page, place, onGo }: { page: Page; place: Place; onGo(place: Place): void }): ReactNode {
  const article = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    if (!article.current || place.file !== page.file) return
    const heading = article.current.querySelector<HTMLElement>(`[data-anchor="${place.anchor}"]`)
    if (heading) heading.scrollIntoView()
    else article.current.scrollTop = scrolled.get(page.file) ?? 0
    ;(heading ?? article.current).focus({ preventScroll: true })
  }, [page, place])
  return (
    <article
      ref={article}
      lang={page.language}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget }) => scrolled.set(page.file, currentTarget.scrollTop)}
    >
      <Text page={page} onGo={onGo} />
    </article>
  )
}

/** The GM's guide, and the pages of docs/ that it leads to. As a dialog, it leaves the table as it was. */
export function Guide(): ReactNode {
  const t = useT()
  const start = { file: guideFile[t.language] }
  const [place, setPlace] = useState<Place>(start)
  const { value: page, failure } = useLoaded(place.file, () => loadPage(place.file))
  const back = place.file !== start.file && (
    <Button look="quiet" icon={ArrowLeft} label={words[t.language].back} onClick={() => setPlace(start)} />
  )
  return (
    <Dialog wide title={guideTitle[t.language]} aside={back}>
      {failure && <p role="alert">{t(failure)}</p>}
      <div className="guide">
        {page && <Contents page={page} onGo={setPlace} />}
        {page && <Reader key={page.file} page={page} place={place} onGo={setPlace} />}
      </div>
    </Dialog>
  )
}
