import { DoorClosed, Hourglass } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { borrowedSeat, useBorrowedView } from '../campaign/borrowed-view.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { denyPlace, keepPlace, usePlaces } from '../core/browser/places.ts'
import { useRoute } from '../core/browser/route.ts'
import { useSignal } from '../core/browser/signal.ts'
import { Connection, partsOf, type Snapshot } from '../core/connection.ts'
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

const Display = onDemand('Display', () => import('../campaign/display.tsx'))

type Link = Pick<TableClient, 'connection' | 'place' | 'token'>

/** The seat's own table; or, for the GM, another's; or the shared screen, which shows only what all players may see. */
function Viewed({ own }: { own: TableClient }): ReactNode {
  const isDisplay = useRoute()[2] === 'display'
  const chosen = useSignal(borrowedSeat)
  const seat = own.isGm ? (isDisplay ? '' : chosen) : undefined
  const borrowed = useBorrowedView(own, seat)
  const table = isDisplay && own.isGm ? borrowed : (borrowed ?? own)
  useEffect(() => () => borrowedSeat.set(undefined), [])
  // Most of a GM's dialogs need the whole game.
  useEffect(() => void (own.isGm && loadRules(own.game.id)), [own.isGm, own.game.id])
  // On the root, so that dialogs take the game's colour too.
  useEffect(() => {
    document.documentElement.dataset.game = own.game.id
    return () => {
      delete document.documentElement.dataset.game
    }
  }, [own.game.id])

  return table && <CurrentTable value={table}>{isDisplay ? <Display /> : <Screen key={table.seat.id} />}</CurrentTable>
}

function Admitted({ link, snapshot, gameId }: { link: Link; snapshot: Snapshot; gameId: string }): ReactNode {
  const t = useT()
  const { value: loaded, failure } = useLoaded(gameId, async () => {
    const screens = await loadScreens(gameId)
    return { game: screens.game, screens }
  })
  const table = useMemo(() => loaded && tableClient({ ...link, ...loaded }, snapshot), [link, loaded, snapshot])
  if (!table) return failure && <Empty text={t(failure)} />
  return (
    <Wording game={table.game} isPlayer={!table.isGm} more={table.screens.wording}>
      <CurrentGame value={table.game}>
        <Viewed own={table} />
      </CurrentGame>
    </Wording>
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
  if (game && view.seat?.admitted) return <Admitted link={link} snapshot={snapshot} gameId={game} />
  return (
    <Cover game={game}>
      <Empty icon={Hourglass} text={name ? t('ui.join.waiting', { campaign: name }) : t('ui.connecting')} />
    </Cover>
  )
}

export function TablePage({ place }: { place: string }): ReactNode {
  const token = usePlaces()[place]?.token
  return token ? <Connected key={token} place={place} token={token} /> : <NoSeat />
}
