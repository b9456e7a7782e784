import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Rolled } from '../../../engine/play.ts'
import type { GameEvent, Id } from '../../../engine/state.ts'
import { retell } from '../../../table/narration/retell.ts'
import type { EntryView } from '../../../table/protocol.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useT } from '../../words.ts'
import { LogEntry } from './entry.tsx'

interface LatestProps {
  isShown: boolean
  /** Whoever turns to another tab has read the result, and wants the room. */
  tabTaps: number
}

/** Announces each result to screen readers, and shows it on a phone whose log is out of sight. */
export function Latest({ isShown, tabTaps }: LatestProps): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, fresh, log, pendings, seat } = table
  const mustAct = table.fights.some((fight) => table.awaitedIn(fight).some((who) => seat.characters.includes(who)))
  const [dismissed, setDismissed] = useState<Id>()
  const isResult = (event: GameEvent): boolean =>
    event.type === 'rolled' ? !(event as Rolled).minor : ['verdict', 'chip'].includes(game.events[event.type]?.as ?? '')
  const isNews = ({ kind, command, events, by }: EntryView): boolean =>
    kind === 'chat' ? by.seat !== seat.id && command !== 'show' : events.some(isResult)
  const news = fresh.filter(isNews).map(({ id }) => id)
  const id = news.at(-1)
  const isMine = ({ names }: EntryView): number => Number(seat.characters.some((who) => who in names))
  const entries = log.entries
    .filter((each) => news.includes(each.id) && !each.undone)
    .sort((a, b) => isMine(b) - isMine(a))
  const [knownTaps, setKnownTaps] = useState(tabTaps)
  if (tabTaps !== knownTaps) {
    setKnownTaps(tabTaps)
    setDismissed(id)
  }
  if (!isShown && id && id !== dismissed) setDismissed(id)
  return (
    <>
      <div className="unseen" role="status">
        {fresh
          .map((each) => retell(game, t, each, {}))
          .join(' ')
          .slice(0, 600)}
      </div>
      {isShown && entries.length > 0 && id !== dismissed && pendings.length === 0 && (
        <div className={mustAct ? 'latest compact' : 'latest'}>
          <Button look="quiet" icon={X} label={t('ui.dismiss')} onClick={() => setDismissed(id)} />
          {entries.map((entry) => (
            <LogEntry key={entry.id} entry={entry} outcomeFirst />
          ))}
        </div>
      )}
    </>
  )
}
