import { History } from 'lucide-react'
import type { ReactNode } from 'react'
import { entitiesOfKind } from '../../../../engine/entities.ts'
import type { Id } from '../../../../engine/state.ts'
import { roughly } from '../../../../engine/time/calendar.ts'
import { type Away, timeMissed } from '../../../../table/campaign/away.ts'
import { useWanted } from '../../../core/network/use-wanted.ts'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../../../parts/dialog.tsx'
import { useGoTo } from '../../../story/place.ts'
import { useT } from '../../../words.ts'
import { PaperSheet } from '../../dialogs.ts'
import { Warnings } from '../../time/time-taken.tsx'

function AwayDialog({ away }: { away: Away }): ReactNode {
  const t = useT()
  const { game, clock, groups, isGm, send } = useTable()
  const [open, close] = [useOpen(), useClose()]
  const goTo = useGoTo()
  const { id, name } = away.character
  const missed = timeMissed(away, clock, groups)
  const bringBack = (catchUp: boolean) => async () => (await send('bringBack', { id, catchUp })) && close()
  const showHistory = (): void => {
    close()
    goTo({ type: 'log', id })
  }
  const returns = (
    <>
      {missed > 0 && (
        <Button onClick={bringBack(true)}>{t('ui.away.catchUp', { span: roughly(game.time, missed) })}</Button>
      )}
      <Button look="primary" onClick={bringBack(false)}>
        {t('ui.away.back')}
      </Button>
    </>
  )
  return (
    <Dialog title={name} footer={isGm && returns}>
      <p>{t('ui.away.since', { why: t(`ui.away.${away.why}`), date: game.time.date(away.leftAt) })}</p>
      {isGm && missed > 0 && <p className="hint">{t('ui.away.help')}</p>}
      {isGm && missed > 0 && <Warnings spans={[missed]} away={away} />}
      <div className="row">
        <Button onClick={() => open(<PaperSheet character={away.character} />)}>{t('pane.sheet')}</Button>
        <Button icon={History} onClick={showHistory}>
          {t('ui.character.history')}
        </Button>
      </div>
    </Dialog>
  )
}

/** Those who left last come first. */
export function AwayList(): ReactNode {
  const t = useT()
  const { entities, connection, status } = useTable()
  const open = useOpen()
  if (!useWanted('awayHead:')) return status !== 'online' && <p className="hint">{t('ui.offline')}</p>
  async function show(id: Id): Promise<void> {
    const away = (await connection.fetch(`away:${id}`))[`away:${id}`]
    if (away) open(<AwayDialog away={away} />)
  }
  return (
    <ul>
      {entitiesOfKind(entities, 'awayHead')
        .sort((a, b) => b.leftAt - a.leftAt)
        .map(({ id, name, why }) => (
          <li key={id}>
            <Button look="quiet" onClick={() => show(id)}>
              {name} <small>{t(`ui.away.${why}`)}</small>
            </Button>
          </li>
        ))}
    </ul>
  )
}
