import { Hourglass, Menu as MenuIcon, QrCode, Search, WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../engine/state.ts'
import { awaitedAt, namesOf } from '../core/awaited.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { useIsNarrow } from '../core/browser/preferences.ts'
import { useNavigation } from '../core/navigation.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { useT } from '../words.ts'
import { Invite } from './dialogs.ts'

const UndoButtons = onDemand('UndoButtons', () => import('./log/undo.tsx'))
const Menu = onDemand('Menu', () => import('./menu.tsx'))
const PaletteOnDemand = onDemand('Palette', () => import('./palette.tsx'))

function Status(): ReactNode {
  const t = useT()
  const table = useTable()
  const { show } = useNavigation()
  const fight = table.fightOf(table.seat.characters[0]) ?? table.fights[0]
  const awaited = awaitedAt(table)
  const date = t(table.game.time.date(table.clock.now))
  return (
    <div className="status">
      {table.isGm ? (
        <Button look="quiet" small icon={Hourglass} className="date" onClick={() => show('time')}>
          {date}
        </Button>
      ) : (
        !fight && <span className="date">{date}</span>
      )}
      {fight && <span className="phase">{t(table.screens.status(fight))}</span>}
      {awaited.length > 0 && <span className="awaited">{t('ui.awaited', { names: namesOf(t, awaited) })}</span>}
      {table.status !== 'online' && (
        <span className="offline" role="alert">
          <WifiOff aria-hidden /> {t('ui.offline')}
        </span>
      )}
    </div>
  )
}

/** Of a seat's characters, the one who must answer, or else the one whose sheet was opened last. */
function pinnedCharacter({ seat, pendings, characterView }: TableClient, focus: Id | undefined): Id | undefined {
  const asked = pendings.flatMap(({ prompts }) => prompts.map(({ who }) => who))
  return [...asked, focus, ...seat.characters].find(
    (id): id is Id => !!id && seat.characters.includes(id) && !!characterView(id),
  )
}

export function TopBar(): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus } = useNavigation()
  const open = useOpen()
  const isNarrow = useIsNarrow()
  // Fetched ahead where there is a keyboard, so that nothing typed after Ctrl+K is lost.
  const { value: search } = useLoaded(String(isNarrow), async () => (isNarrow ? undefined : import('./palette.tsx')))
  const Palette = search?.Palette ?? PaletteOnDemand
  const seen = isNarrow ? table.characterView(pinnedCharacter(table, focus)) : undefined
  return (
    <header className="top-bar">
      <h1>{seen?.name ?? table.campaign.name}</h1>
      <Status />
      <div className="tools">
        {table.isGm && <UndoButtons />}
        {table.isGm && !isNarrow && (
          <Button look="quiet" icon={QrCode} onClick={() => open(<Invite />)}>
            {t('ui.invite')}
          </Button>
        )}
        <Button
          look="quiet"
          icon={Search}
          label={t('ui.search')}
          shortcut="Control+K"
          onClick={() => open(<Palette />)}
        >
          {!isNarrow && t('ui.search')}
        </Button>
        <Button look="quiet" icon={MenuIcon} label={t('ui.menu')} onClick={() => open(<Menu />)}>
          {!isNarrow && t('ui.menu')}
        </Button>
      </div>
      {seen && (
        <div className="vitals">
          <table.screens.Vitals seen={seen} character={table.character(seen.id)} />
        </div>
      )}
    </header>
  )
}
