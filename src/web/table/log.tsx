import { BookText, ClipboardCopy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Notebook, Recap } from '../campaign/dialogs.ts'
import { attempt } from '../core/notices.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { Empty } from '../parts/layout.tsx'
import { Chat } from './chat.tsx'
import { LogEntry } from './entry.tsx'

export function Log(): ReactNode {
  const t = useT()
  const { log, connection } = useTable()
  const open = useOpen()
  return (
    <aside className="log" aria-label={t('pane.log')}>
      <header>
        <h2>{t('pane.log')}</h2>
        <Button small look="quiet" icon={BookText} label={t('ui.notebook')} onClick={() => open(<Notebook />)} />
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
