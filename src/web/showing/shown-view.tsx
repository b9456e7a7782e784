import { EyeOff, Maximize2 } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import type { Id } from '../../engine/state.ts'
import type { EntryView } from '../../table/protocol.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../parts/dialog.tsx'
import { Empty } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { audienceText, titleOf } from './shown.ts'
import { ShownText } from './shown-text.tsx'
import { useWords } from './words.ts'

const Board = onDemand('Board', () => import('./board/board.tsx'))

/** Fills its pane, under a title that the caller gives. The caller also wants its part. */
export function ShownView({ id }: { id: Id }): ReactNode {
  const t = useWords()
  const table = useTable()
  const shown = table.view[`shown:${id}`]
  if (!shown) return <Empty icon={EyeOff} text={t('showing.shown.takenBack')} />
  const { content } = shown
  return (
    <div className={`shown-view of-${content.kind}`}>
      {table.isGm && (
        <div className="row">
          <p className="hint grows">{audienceText(table, t, shown)}</p>
          <Button small look="danger" icon={EyeOff} onClick={() => table.send('takeBackShown', { id })}>
            {t('showing.shown.takeBack')}
          </Button>
        </div>
      )}
      {content.kind === 'picture' ? (
        <Board key={id} shown={shown} picture={content} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard needs a stop here to scroll the text
        <div className="shown-text" tabIndex={0}>
          <ShownText content={content} />
        </div>
      )}
    </div>
  )
}

/** It closes when it is taken back. */
export function ShownDialog({ id, onDismiss }: { id: Id; onDismiss?(): void }): ReactNode {
  const t = useWords()
  const shown = useTable().view[`shown:${id}`]
  const close = useClose()
  const isGone = useWanted(`shown:${id}`) && !shown
  useEffect(() => void (isGone && close()), [isGone, close])
  if (!shown) return null
  const title = shown.content.kind === 'passage' ? shown.title || t('showing.shown.passage') : titleOf(shown)
  return (
    <Dialog wide title={title} onDismiss={onDismiss}>
      <ShownView id={id} />
    </Dialog>
  )
}

/** What an entry of the log tells of, unless it was taken back. */
export function shownIn({ events: [event] }: EntryView): Id | undefined {
  return event && 'shown' in event ? (event.shown as Id) : undefined
}

/** Under the entry that tells of a showing. */
export function Reopen({ entry }: { entry: EntryView }): ReactNode {
  const t = useWords()
  const open = useOpen()
  const id = shownIn(entry)
  return (
    id && (
      <Button small icon={Maximize2} className="reopen" onClick={() => open(<ShownDialog id={id} />)}>
        {t('showing.shown.open')}
      </Button>
    )
  )
}
