import './menu.css'
import {
  BookOpen,
  CalendarDays,
  CircleHelp,
  ClipboardCopy,
  Drama,
  Eye,
  FolderInput,
  House,
  Images,
  KeyRound,
  Library,
  type LucideIcon,
  Printer,
  QrCode,
  Settings2,
  Sparkles,
  Split,
  Tv,
  UserPlus,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { keysOf } from '../../engine/data.ts'
import { allowChime, chime } from '../core/browser/chime.ts'
import { useChime } from '../core/browser/preferences.ts'
import { go } from '../core/browser/route.ts'
import { useNavigation } from '../core/navigation.ts'
import { useTable } from '../core/table.ts'
import { ImportFoundry } from '../foundry/dialogs.ts'
import { Guide } from '../guide/dialogs.ts'
import { guideTitle } from '../guide/title.ts'
import { useLibrary } from '../library/place.ts'
import { PrintScreen, PrintSheet } from '../paper/dialogs.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../parts/dialog.tsx'
import { PaneActions } from '../parts/forms/form.tsx'
import { Flag } from '../parts/forms/inputs.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { Preferences } from '../parts/preferences.tsx'
import { Gallery } from '../showing/dialogs.ts'
import { useGoTo } from '../story/place.ts'
import { useT } from '../words.ts'
import { AddCharacters, AddNeutral, Groups, Invite, PersonalLink, Recap, Settings } from './dialogs.ts'
import { viewedSeat } from './view-as.ts'

const Improvise = onDemand('Improvise', () => import('./improvising/improvise.tsx'))
const RuleIndex = onDemand('RuleIndex', () => import('../tools/rules/rule-index.tsx'))

export interface MenuItem {
  label: string
  detail?: string | undefined
  icon: LucideIcon
  run(): unknown
}

function ViewAs(): ReactNode {
  const t = useT()
  const guests = useTable().seats.filter(({ role, admitted }) => role === 'player' && admitted)
  return (
    <Dialog title={t('ui.viewAs')}>
      <div className="menu">
        {[{ id: '', name: t('ui.viewAs.all') }, ...guests].map(({ id, name }) => (
          <Button key={id} icon={Eye} onClick={() => viewedSeat.set(id)}>
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}

type Sections = Record<'play' | 'prepare' | 'consult' | 'campaign', MenuItem[]>

/** What the shell itself offers this seat, for the menu and for Ctrl+K. */
export function useMenuItems(): Sections {
  const t = useT()
  const { isGm, game, seat, place } = useTable()
  const { show } = useNavigation()
  const showLibrary = useLibrary()
  const open = useOpen()
  const goTo = useGoTo()
  const offered = (...items: (MenuItem | false)[]): MenuItem[] => items.filter((item) => item !== false)
  return {
    play: offered(
      isGm && { label: t('ui.invite'), icon: QrCode, run: () => open(<Invite />) },
      isGm && { label: t('ui.improvise'), icon: Sparkles, run: () => open(<Improvise />) },
      isGm && { label: t('ui.pictures'), icon: Images, run: () => open(<Gallery />) },
      isGm && { label: t('ui.groups'), icon: Split, run: () => open(<Groups />) },
      isGm && { label: t('ui.viewAs'), icon: Eye, run: () => open(<ViewAs />) },
      seat.role !== 'player' && {
        label: t('ui.display'),
        icon: Tv,
        run: () => window.open(`#/table/${place}/display`),
      },
    ),
    prepare: offered(
      isGm && { label: t('ui.add.title'), icon: UserPlus, run: () => open(<AddCharacters />) },
      isGm && { label: t('ui.neutral.add'), icon: Drama, run: () => open(<AddNeutral />) },
      seat.role === 'player' && { label: t('ui.create'), icon: UserPlus, run: () => show('create') },
      { label: t('pane.library'), icon: Library, run: () => showLibrary() },
      isGm &&
        game.foundry !== undefined && { label: t('ui.foundry'), icon: FolderInput, run: () => open(<ImportFoundry />) },
    ),
    consult: offered(
      { label: t('ui.rules'), icon: BookOpen, run: () => open(<RuleIndex />) },
      isGm && { label: guideTitle[t.language], icon: CircleHelp, run: () => open(<Guide />) },
      { label: t('ui.print.blank'), icon: Printer, run: () => open(<PrintSheet game={game} />) },
      isGm && { label: t('ui.print.screen'), icon: Printer, run: () => open(<PrintScreen game={game} />) },
    ),
    campaign: offered(
      { label: t('ui.evenings'), icon: CalendarDays, run: () => goTo({ type: 'evenings' }) },
      { label: t('ui.recap'), icon: ClipboardCopy, run: () => open(<Recap />) },
      { label: t('ui.settings'), icon: Settings2, run: () => open(<Settings />) },
      !isGm && { label: t('ui.personalLink'), icon: KeyRound, run: () => open(<PersonalLink />) },
      { label: t('ui.home'), icon: House, run: () => go('') },
    ),
  }
}

function ChimeFlag(): ReactNode {
  const t = useT()
  const [isWanted, setWanted] = useChime()
  function choose(isNowWanted: boolean): void {
    setWanted(isNowWanted)
    allowChime()
    if (isNowWanted) chime()
  }
  return <Flag label={t('ui.chime')} value={isWanted} onChange={choose} />
}

export function Menu(): ReactNode {
  const t = useT()
  const { campaign, seat, send, screens } = useTable()
  const close = useClose()
  const sections = useMenuItems()
  const filled = keysOf(sections).filter((section) => sections[section].length > 0)
  return (
    <Dialog wide title={campaign.name}>
      <div className="menu-sections">
        {filled.map((section) => (
          <section key={section}>
            <h3>{t(`ui.menu.${section}`)}</h3>
            {sections[section].map(({ label, icon, run }) => (
              <Button
                key={label}
                look="quiet"
                icon={icon}
                onClick={() => {
                  close()
                  run()
                }}
              >
                {label}
              </Button>
            ))}
          </section>
        ))}
      </div>
      <PaneActions pane="party" />
      {!screens.diceless && seat.role !== 'spectator' && (
        <Flag
          label={t('ui.realDice')}
          hint={t('ui.realDice.help')}
          value={seat.realDice}
          onChange={(realDice) => void send('setRealDice', { realDice })}
        />
      )}
      {seat.role === 'player' && <ChimeFlag />}
      <Preferences />
    </Dialog>
  )
}
