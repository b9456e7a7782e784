import { type ReactNode, useLayoutEffect, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { recall, remember } from '../../core/browser/storage.ts'
import { readBack } from '../../core/network/read-log.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useOpen } from '../../parts/dialog.tsx'
import { Problem } from '../../parts/problem.tsx'
import { useT } from '../../words.ts'
import { LogEntry } from './entry.tsx'

function MissedEntries({ after }: { after: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const { value, failure } = useLoaded(after, () => readBack(table, { after, brief: true }))
  return (
    <Dialog title={t('ui.missed.title')}>
      <Problem label={failure} />
      {value?.entries.map((entry) => !entry.undone && <LogEntry key={entry.id} entry={entry} />)}
    </Dialog>
  )
}

/** Tells whoever comes back how much has happened since this browser last showed the table. */
export function Missed(): ReactNode {
  const t = useT()
  const { place, log } = useTable()
  const open = useOpen()
  const key = `seen.${place}`
  const [missed, setMissed] = useState(() => {
    const after = recall<Id>(key)
    const at = log.entries.findIndex(({ id }) => id === after)
    const count = log.entries.length - 1 - at
    return after && count > 0 ? { after, count, isExact: at >= 0 } : undefined
  })
  const latest = log.entries.at(-1)?.id
  // Before painting, so that a page closed at once has still noted what it showed.
  useLayoutEffect(() => remember(key, latest), [key, latest])
  if (!missed) return null
  return (
    <section className="decision brief">
      <p>{t('ui.missed', missed)}</p>
      <Button look="quiet" onClick={() => setMissed(undefined)}>
        {t('ui.dismiss')}
      </Button>
      <Button
        onClick={() => {
          setMissed(undefined)
          open(<MissedEntries after={missed.after} />)
        }}
      >
        {t('ui.missed.read')}
      </Button>
    </section>
  )
}
