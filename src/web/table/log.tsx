import { ClipboardCopy, Lock } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { narrate } from '../../table/narrate.ts'
import type { EntryView } from '../../table/protocol.ts'
import { speaker } from '../../table/recap.ts'
import { attempt } from '../core/notices.ts'
import { useTable } from '../core/table.ts'
import { classes } from '../core/text.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Card } from '../parts/card.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { Empty } from '../parts/layout.tsx'
import { Chat } from './chat.tsx'
import { Recap } from './dialogs.ts'
import { UndoEntry } from './undo.tsx'

export function LogEntry({ entry }: { entry: EntryView }): ReactNode {
  const t = useT()
  const { game, isGm, seats } = useTable()
  // The same element each time, so that React skips the hundreds of cards that have not changed.
  const card = useMemo(() => <Card sections={narrate(game, t, entry)} />, [game, t, entry])
  const isChat = entry.kind === 'chat'
  const listener = seats.find(({ id }) => id !== entry.by.seat && entry.audience?.includes(id))
  return (
    <article className={classes('entry', entry.kind, entry.undone && 'undone', entry.audience && 'private')}>
      {(isChat || entry.audience || entry.undone) && (
        <p className="byline">
          {entry.undone && <b>{t('ui.log.undone')}</b>}
          {isChat && <b>{speaker(t, entry.by)}</b>}
          {entry.audience && (
            <span>
              <Lock aria-hidden />{' '}
              {listener
                ? t('ui.log.whisper', { name: speaker(t, { seat: listener.id, name: listener.name }) })
                : t('ui.secret')}
            </span>
          )}
        </p>
      )}
      {isGm && entry.kind === 'action' && !entry.undone && <UndoEntry entry={entry} />}
      {card}
    </article>
  )
}

export function Log(): ReactNode {
  const t = useT()
  const { log, connection } = useTable()
  const open = useOpen()
  return (
    <aside className="log" aria-label={t('pane.log')}>
      <header>
        <h2>{t('pane.log')}</h2>
        <Button small look="quiet" icon={ClipboardCopy} onClick={() => open(<Recap />)}>
          {t('ui.recap')}
        </Button>
      </header>
      <div className="scroller">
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
      <Chat />
    </aside>
  )
}
