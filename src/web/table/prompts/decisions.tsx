import type { ReactNode } from 'react'
import { roughly } from '../../../engine/time/calendar.ts'
import { narrate, type Section } from '../../../table/narration/narrate.ts'
import type { PendingView } from '../../../table/protocol.ts'
import { namesOf } from '../../core/awaited.ts'
import { useSignal } from '../../core/browser/signal.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Card } from '../../parts/card.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { useT } from '../../words.ts'
import { Missed } from '../log/missed.tsx'
import { viewedSeat } from '../view-as.ts'
import { Prompts } from './prompt.tsx'

const NewcomerBanners = onDemand('NewcomerBanners', () => import('../seats/newcomer.tsx'))
const Troubles = onDemand('Troubles', () => import('../seats/distance/troubles.tsx'))

function HaltedClock({ left }: { left: number }): ReactNode {
  const t = useT()
  const { game, send } = useTable()
  return (
    <section className="decision brief">
      <p>{t('ui.time.halted', { left: roughly(game.time, left), hasArrived: left === 0 })}</p>
      <Button look="quiet" onClick={() => send('stopTime', {})}>
        {t('ui.time.stop')}
      </Button>
      <Button onClick={() => send('resumeTime', {})}>{t('ui.time.resume')}</Button>
    </section>
  )
}

function ViewAsNotice(): ReactNode {
  const t = useT()
  const { seat } = useTable()
  return (
    <section className="decision brief">
      <p>{seat.name ? t('ui.viewAs.now', { name: seat.name }) : t('ui.viewAs.nowAll')}</p>
      <Button onClick={() => viewedSeat.set(undefined)}>{t('ui.viewAs.back')}</Button>
    </section>
  )
}

const hour = 3_600_000

/** For play by post, where a prompt may wait for days. */
function Overdue({ since }: { since: number }): ReactNode {
  const t = useT()
  const { send } = useTable()
  const hours = Math.floor((Date.now() - since) / hour)
  return (
    <section className="decision brief">
      <p>{t('ui.pending.overdue', { hours, days: Math.floor(hours / 24) })}</p>
      <Button onClick={() => send('answerAll', {})}>{t('ui.pending.allDefaults')}</Button>
    </section>
  )
}

/** The parts of a story that these characters are asked about: its last, unless theirs were left open before it. */
function partsAsked(sections: readonly Section[], names: readonly string[]): readonly Section[] {
  const isTheirs = ({ heading }: Section): boolean => names.some((name) => heading?.text.includes(name))
  const open = sections.filter((each) => isTheirs(each) && !each.verdict && each.consequences.length === 0)
  const last = sections.at(-1)
  const isElsewhere = last?.heading?.who && (!isTheirs(last) || (names.length > 1 && open.includes(last)))
  return isElsewhere && open.length > 0 ? open : sections.slice(-1)
}

function Waiting({ pending, isFirst }: { pending: PendingView; isFirst: boolean }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, isGm, seat, send } = table
  const { prompts, id } = pending
  const own = prompts.filter((prompt) => prompt.seat === seat.id)
  const others = prompts.filter((prompt) => prompt.seat !== seat.id)
  const sections = narrate(game, t, pending)
  // Prompts that are open together may each belong to another part of the story.
  const isSeveral = prompts.length > 1 && sections.length <= prompts.length + 1
  const names = prompts.flatMap(({ who }) => table.characterView(who)?.name ?? [])
  const act = (type: 'answerAll' | 'takeBack' | 'cancel') => () => send(type, { pending: id })
  return (
    <section className={prompts.length > 0 ? 'decision' : 'decision watched'} aria-label={t('ui.pending')}>
      <div className="story">
        <Card isWhole sections={isSeveral ? sections : partsAsked(sections, names)} />
      </div>
      <div className="questions">
        <Prompts pending={id} prompts={own} hasKeys={isFirst} />
        {own.length === 0 && <p className="awaited">{t('ui.awaited', { names: namesOf(t, pending.awaited) })}</p>}
        {others.length > 0 && (
          <details>
            <summary>{t('ui.pending.answerFor')}</summary>
            <Prompts pending={id} prompts={others} hasKeys={false} />
          </details>
        )}
        {isGm && (
          <div className="row">
            {(prompts.length > 1 || others.length > 0) && (
              <Button small onClick={act('answerAll')}>
                {t('ui.pending.defaults')}
              </Button>
            )}
            {pending.canTakeBack && (
              <Button small look="quiet" onClick={act('takeBack')}>
                {t('ui.pending.takeBack')}
              </Button>
            )}
            <Button small look="quiet" onClick={act('cancel')}>
              {t('ui.pending.cancel')}
            </Button>
          </div>
        )}
      </div>
    </section>
  )
}

/** Whatever waits for someone: a prompt, a newcomer at the door, a halted clock. */
export function Decisions(): ReactNode {
  const { pendings, seat, seats, isGm, clock, fights } = useTable()
  const viewed = useSignal(viewedSeat)
  const isAsked = ({ prompts }: PendingView): boolean => prompts.some((prompt) => prompt.seat === seat.id)
  const overdue = pendings.filter(({ sentAt }) => Date.now() - sentAt > hour)
  // What this seat can answer comes first, and has the keys.
  const ordered = pendings.toSorted((a, b) => Number(isAsked(b)) - Number(isAsked(a)))
  const isHalted = isGm && clock.destination !== null && pendings.length === 0 && fights.length === 0
  return (
    <div className="decisions" aria-live="polite">
      {viewed !== undefined && <ViewAsNotice />}
      {viewed === undefined && <Missed />}
      {isGm && overdue.length > 0 && <Overdue since={overdue[0]?.sentAt ?? 0} />}
      {seats.some(({ admitted }) => !admitted) && <NewcomerBanners />}
      {isGm && <Troubles />}
      {isHalted && <HaltedClock left={Math.max(0, (clock.destination ?? 0) - clock.now)} />}
      {ordered.map((pending, index) => (
        <Waiting key={pending.id} pending={pending} isFirst={index === 0} />
      ))}
    </div>
  )
}
