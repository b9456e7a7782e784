import { Maximize2 } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { narrate } from '../../../table/narration/narrate.ts'
import type { EntryView } from '../../../table/protocol.ts'
import { attempt } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Card } from '../../parts/card.tsx'
import { Dialog, useOpen } from '../../parts/dialog.tsx'
import { useT } from '../../words.ts'

/** Days, mostly. Laying out a whole year would take seconds. */
const batch = 30

function WholeEntry({ entry }: { entry: EntryView }): ReactNode {
  const t = useT()
  const { game } = useTable()
  const [count, setCount] = useState(batch)
  const sections = useMemo(() => narrate(game, t, entry), [game, t, entry])
  return (
    <Dialog title={t('ui.log.detail')}>
      <article className="entry">
        <Card sections={sections.slice(0, count)} />
      </article>
      {sections.length > count && <Button onClick={() => setCount(count + batch)}>{t('ui.log.further')}</Button>}
    </Dialog>
  )
}

/** Under an entry that came without some of its events. */
export function ShowDetail({ id }: Pick<EntryView, 'id'>): ReactNode {
  const t = useT()
  const { connection, viewAs } = useTable()
  const open = useOpen()
  async function show(): Promise<void> {
    const [entry] = await connection.query({ type: 'entry', id, ...viewAs })
    if (entry) open(<WholeEntry entry={entry} />)
  }
  return (
    <Button small look="quiet" icon={Maximize2} onClick={() => attempt(show)}>
      {t('ui.log.abridged')}
    </Button>
  )
}
