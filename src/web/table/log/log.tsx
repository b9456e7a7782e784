import { ArrowDown, ClipboardCopy, TextSearch } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { attempt } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { Empty } from '../../parts/layout.tsx'
import { useGoTo } from '../../story/place.ts'
import { useT } from '../../words.ts'
import { Recap } from '../dialogs.ts'
import { Chat } from './chat.tsx'
import { LogEntry } from './entry.tsx'

export function Log(): ReactNode {
  const t = useT()
  const { log, connection, seat } = useTable()
  const open = useOpen()
  const goTo = useGoTo()
  const scroller = useRef<HTMLDivElement>(null)
  const [isBehind, setBehind] = useState(false)
  const latest = log.entries.at(-1)
  const ownId = latest?.by.seat === seat.id ? latest.id : undefined
  // The scroller is reversed, so 0 is its newest end.
  const catchUp = (): void => scroller.current?.scrollTo({ top: 0 })

  // Whoever acts wants to see the result, even if they had scrolled back.
  useEffect(() => {
    if (ownId) scroller.current?.scrollTo({ top: 0 })
  }, [ownId])

  return (
    <aside className="log" aria-label={t('pane.log')}>
      <header>
        <h2>{t('pane.log')}</h2>
        <Button small look="quiet" icon={TextSearch} label={t('ui.log.search')} onClick={() => goTo({ type: 'log' })} />
        <Button small look="quiet" icon={ClipboardCopy} onClick={() => open(<Recap />)}>
          {t('ui.recap')}
        </Button>
      </header>
      <div
        ref={scroller}
        className="scroller"
        onScroll={({ currentTarget }) => setBehind(currentTarget.scrollTop < -40)}
      >
        <div>
          {log.more && (
            <Button small look="quiet" onClick={() => attempt(() => connection.loadOlder())}>
              {t('ui.log.older')}
            </Button>
          )}
          {log.entries.length === 0 && <Empty text={t('ui.log.empty')} />}
          {log.entries.map((entry) => (
            <LogEntry key={entry.id} entry={entry} />
          ))}
        </div>
      </div>
      {isBehind && (
        <Button small icon={ArrowDown} className="catch-up" onClick={catchUp}>
          {t('ui.log.latest')}
        </Button>
      )}
      <Chat />
    </aside>
  )
}
