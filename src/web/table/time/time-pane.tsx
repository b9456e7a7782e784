import { type ReactNode, useState } from 'react'
import { duration, roughly } from '../../../engine/time/calendar.ts'
import { twilights } from '../../../engine/time/times-of-day.ts'
import { useTable } from '../../core/table.ts'
import { capitalised } from '../../core/text.ts'
import { Button } from '../../parts/button.tsx'
import { ActionButton, PaneActions } from '../../parts/forms/form.tsx'
import { Flag } from '../../parts/forms/inputs.tsx'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../../words.ts'
import { setClock } from './clock-actions.tsx'
import { type Advance, passTime, type Travellers } from './pass-time.ts'
import { Warnings } from './time-taken.tsx'
import { passUntil, waitUntil } from './until.tsx'

/** The buttons that let time pass, with who is at risk. */
export function Spans({ advance: given, ...travellers }: { advance?: Advance } & Travellers): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, screens, send } = table
  const advance: Advance = given ?? ((seconds) => send('advance', { seconds }))
  if (travellers.party?.some(table.fightOf)) return <p className="hint">{t('refusal.fightInProgress')}</p>
  const waits = twilights.map((when) => ({ when, seconds: waitUntil(table, travellers, when) }))
  const spans = [...new Set([...screens.spans, ...waits.map(({ seconds }) => seconds)])].sort((a, b) => a - b)
  return (
    <div className="row">
      {screens.spans.map((seconds) => (
        <Button key={seconds} onClick={() => advance(seconds)}>
          {t(duration(game.time, seconds))}
        </Button>
      ))}
      <ActionButton look="quiet" action={passTime(table, t, advance, travellers)}>
        {t('ui.time.other')}
      </ActionButton>
      {waits.map(({ when, seconds }) => (
        <Button key={when} onClick={() => advance(seconds)}>
          {t('ui.time.until', { when, span: roughly(game.time, seconds) })}
        </Button>
      ))}
      <ActionButton look="quiet" action={passUntil(table, t, advance, travellers)}>
        {t('ui.time.untilHour')}
      </ActionButton>
      <Warnings spans={spans} {...travellers} />
    </div>
  )
}

export function TimePane(): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, screens, clock, fights } = table
  const [realDice, setRealDice] = useState(false)
  return (
    <div className="stack">
      <header className="title">
        <h2>{capitalised(t(game.time.date(clock.now)))}</h2>
        <ActionButton small action={setClock(table, t)} />
      </header>
      <Block title={t('ui.time.pass')}>
        {fights.length > 0 ? (
          <p className="hint">{t('refusal.fightInProgress')}</p>
        ) : (
          <Spans advance={(seconds) => table.send('advance', { realDice, seconds })} />
        )}
        {!screens.diceless && fights.length === 0 && (
          <Flag label={t('ui.time.realDice')} value={realDice} onChange={setRealDice} />
        )}
      </Block>
      {screens.Time && <screens.Time />}
      <Block title={t('ui.otherActions')} className="hidden-if-empty">
        <PaneActions pane="time" />
      </Block>
    </div>
  )
}
