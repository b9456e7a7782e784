import { DoorClosed, Hourglass } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { useLoaded } from '../core/browser/loading.ts'
import { denyPlace, keepPlace, usePlaces } from '../core/browser/places.ts'
import { useRoute } from '../core/browser/route.ts'
import { useSignal } from '../core/browser/signal.ts'
import { Connection, partsOf, type Snapshot } from '../core/network/connection.ts'
import { loadRules } from '../core/rules.ts'
import { CurrentTable, type TableClient, tableClient } from '../core/table.ts'
import { Wording } from '../core/wording.tsx'
import { loadScreens } from '../games/index.ts'
import { Cover } from '../home/cover.tsx'
import { Empty } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { CurrentGame } from '../parts/rule.tsx'
import { useT } from '../words.ts'
import { Screen } from './screen.tsx'
import { requestNumber } from './seats/request-number.ts'
import { useViewAs, viewedSeat } from './view-as.ts'

const Display = onDemand('Display', () => import('./display/display.tsx'))

type Link = Pick<TableClient, 'connection' | 'place' | 'token'>

/** The seat's own table; or, for the GM, another's; or the shared screen, which shows only what all players may see. */
function Viewed({ own }: { own: TableClient }): ReactNode {
  const isDisplay = useRoute()[2] === 'display'
  const chosen = useSignal(viewedSeat)
  const seat = own.isGm ? (isDisplay ? '' : chosen) : undefined
  const viewed = useViewAs(own, seat)
  const table = isDisplay && own.isGm ? viewed : (viewed ?? own)
  useEffect(() => () => viewedSeat.set(undefined), [])
  // Most of a GM's dialogs need the whole game.
  useEffect(() => void (own.isGm && loadRules(own.game.id)), [own.isGm, own.game.id])
  const { language } = useT()
  const hasLongLog = own.isGm && own.status === 'online' && own.log.more
  // Any search has the table read its whole log, which is then quick to search when someone needs to.
  useEffect(() => {
    if (hasLongLog) own.connection.query({ type: 'searchLog', text: '', limit: 1, language }).catch(() => undefined)
  }, [own.connection, hasLongLog, language])
  // On the root, so that dialogs take the game's colour too.
  useEffect(() => {
    document.documentElement.dataset.game = own.game.id
    return () => {
      delete document.documentElement.dataset.game
    }
  }, [own.game.id])

  return table && <CurrentTable value={table}>{isDisplay ? <Display /> : <Screen key={table.seat.id} />}</CurrentTable>
}

interface InGameProps {
  link: Link
  snapshot: Snapshot
  gameId: string
  waiting: ReactNode
}

/** A game's screens and words load while its player waits to be admitted, and sees `waiting`. */
function InGame({ link, snapshot, gameId, waiting }: InGameProps): ReactNode {
  const t = useT()
  const { value: screens, failure } = useLoaded(gameId, () => loadScreens(gameId))
  const { seat } = partsOf(snapshot)
  const table = useMemo(
    () => screens && seat?.admitted && tableClient({ ...link, game: screens.game, screens }, snapshot),
    [link, screens, seat, snapshot],
  )
  if (failure) return <Empty text={t(failure)} />
  return (
    <>
      {!seat?.admitted && waiting}
      {screens && (
        <Wording game={screens.game} isPlayer={seat?.role !== 'gm'} more={screens.wording}>
          <CurrentGame value={screens.game}>{table && <Viewed own={table} />}</CurrentGame>
        </Wording>
      )}
    </>
  )
}

function NoSeat(): ReactNode {
  const t = useT()
  return (
    <Cover>
      <Empty icon={DoorClosed} text={t('ui.noSeat')}>
        <a href="#/seat">{t('ui.join.return')}</a>
      </Empty>
    </Cover>
  )
}

function Connected({ place, token }: { place: string; token: string }): ReactNode {
  const t = useT()
  const [link] = useState((): Link => ({ connection: new Connection(token), place, token }))
  useEffect(() => link.connection.open(), [link])
  const snapshot = useSignal(link.connection.snapshot)
  const view = partsOf(snapshot)
  const { name, game } = view.campaign ?? {}
  const isDenied = snapshot.status === 'denied'

  useEffect(() => {
    if (isDenied) denyPlace(place)
    else if (name && game) keepPlace(place, { token, name, game })
    document.title = name ? `${name} · Paravent` : 'Paravent'
    return () => {
      document.title = 'Paravent'
    }
  }, [place, token, name, game, isDenied])

  if (isDenied) return <NoSeat />
  const number = requestNumber(view.seat?.id ?? '')
  const waiting = (
    <Cover game={game}>
      <Empty icon={Hourglass} text={name ? t('ui.join.waiting', { campaign: name, number }) : t('ui.connecting')} />
    </Cover>
  )
  return game ? <InGame link={link} snapshot={snapshot} gameId={game} waiting={waiting} /> : waiting
}

export function TablePage({ place }: { place: string }): ReactNode {
  const token = usePlaces()[place]?.token
  return token ? <Connected key={token} place={place} token={token} /> : <NoSeat />
}
