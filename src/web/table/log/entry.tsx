import { ClipboardCopy, Lock } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { isAmong } from '../../../table/campaign/seats/seats.ts'
import { narrate, type Section, speaker } from '../../../table/narration/narrate.ts'
import type { EntryView } from '../../../table/protocol.ts'
import { useTable } from '../../core/table.ts'
import { classes } from '../../core/text.ts'
import { Button } from '../../parts/button.tsx'
import { Card } from '../../parts/card.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { Portrait } from '../../parts/portrait.tsx'
import { Reopen } from '../../showing/dialogs.ts'
import { useT } from '../../words.ts'

const UndoEntry = onDemand('UndoEntry', () => import('./undo.tsx'))

const Recap = onDemand('Recap', () => import('../recap/recap.tsx'))
const ShowDetail = onDemand('ShowDetail', () => import('./abridged.tsx'))

/** A round that is told at once has a bare title, then a section for each exchange. A phone has room for its own. */
function ownFirst(sections: Section[], names: string[]): Section[] {
  const [title, ...rest] = sections
  if (!title || title.verdict || title.lines.length + title.consequences.length > 0) return sections
  const isOwn = ({ heading }: Section): number => Number(names.some((name) => heading?.text.includes(name)))
  return [title, ...rest.sort((a, b) => isOwn(b) - isOwn(a))]
}

export function LogEntry({ entry, outcomeFirst }: { entry: EntryView; outcomeFirst?: boolean }): ReactNode {
  const t = useT()
  const { game, isGm, seat, seats, groups } = useTable()
  const open = useOpen()
  const own = outcomeFirst && seat.characters
  const sections = useMemo(() => {
    const told = narrate(game, t, entry)
    return own
      ? ownFirst(
          told,
          own.flatMap((who) => entry.names[who] ?? []),
        )
      : told
  }, [game, t, entry, own])
  // The same element each time, so that React skips the hundreds of cards that have not changed.
  const card = useMemo(() => <Card sections={sections} outcomeFirst={outcomeFirst} />, [sections, outcomeFirst])
  const isChat = entry.kind === 'chat'
  const listeners = seats.filter((each) => !isAmong(each, [entry.by.seat]) && isAmong(each, entry.audience ?? []))
  const group = groups.find(({ id }) => entry.audience?.includes(id))
  const name = group?.name ?? listeners.map((each) => speaker(t, each)).join(', ')
  // A face goes with a title that names them: a whole round is nobody's.
  const title = sections.find(({ heading }) => heading)?.heading?.text ?? ''
  const actor = entry.events
    .map(({ who }: { type: string; who?: unknown }) => String(who))
    .find((id) => entry.names[id] && title.includes(entry.names[id]))
  const isSecret = entry.audience || entry.unseen
  return (
    <article className={classes('entry', entry.kind, entry.undone && 'undone', entry.audience && 'private')}>
      {(isChat || isSecret || entry.undone) && (
        <p className="byline">
          {entry.undone && <b>{t('ui.log.undone')}</b>}
          {isChat && <b>{speaker(t, entry.by)}</b>}
          {isSecret && (
            <span>
              <Lock aria-hidden /> {name ? t(isChat ? 'ui.log.whisper' : 'ui.log.private', { name }) : t('ui.secret')}
            </span>
          )}
        </p>
      )}
      {isGm && entry.kind === 'action' && !entry.undone && <UndoEntry entry={entry} />}
      {entry.kind === 'action' && !entry.undone && (
        <Button
          look="quiet"
          small
          icon={ClipboardCopy}
          className="copy"
          label={t('ui.log.copy')}
          onClick={() => open(<Recap entry={entry} />)}
        />
      )}
      {actor && <Portrait who={actor} name={entry.names[actor]} />}
      {card}
      {entry.omitted !== undefined && <ShowDetail id={entry.id} />}
      {entry.command === 'show' && !entry.undone && <Reopen entry={entry} />}
    </article>
  )
}
