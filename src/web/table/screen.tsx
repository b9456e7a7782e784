import { type ReactNode, Suspense, useEffect, useState } from 'react'
import type { Id } from '../../engine/state.ts'
import { useIsNarrow } from '../core/browser/preferences.ts'
import { recall, remember } from '../core/browser/storage.ts'
import { CurrentNavigation, inStoryKey, type Navigation } from '../core/navigation.ts'
import type { Pane } from '../core/screens.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Boundary } from '../parts/boundary.tsx'
import { Button } from '../parts/button.tsx'
import { Dialogs } from '../parts/dialog.tsx'
import { Arrivals } from '../showing/dialogs.ts'
import { useT, wordFor } from '../words.ts'
import { useScreenAwake, useTurnSignal } from './attention.ts'
import { Roster } from './characters/roster/roster.tsx'
import { lastCorrected } from './characters/sheet/corrections.ts'
import { Latest } from './log/latest.tsx'
import { Log } from './log/log.tsx'
import { otherPanes, tabsOf } from './panes.ts'
import { Decisions } from './prompts/decisions.tsx'
import { TopBar } from './top-bar.tsx'

function firstOf({ seat, roster, isGm }: TableClient): Id | undefined {
  const own = roster.find(({ id }) => seat.characters.includes(id))
  if (seat.role === 'player') return own?.id
  return (roster.find(({ role }) => role === 'player') ?? (isGm ? roster[0] : undefined))?.id
}

/** Follows the table into a fight and out of it, unless this seat is busy making a character. */
function useOwnDesk(table: TableClient): Navigation {
  const isFighting = table.fights.some(
    ({ id }) => table.seat.role !== 'player' || table.seat.characters.some((who) => table.fightOf(who)?.id === id),
  )
  useScreenAwake(isFighting)
  const inStory = inStoryKey(table.place)
  const [pane, setPane] = useState(recall(inStory) ? 'story' : isFighting ? 'fight' : 'sheet')
  useEffect(() => remember(inStory, pane === 'story' || undefined), [inStory, pane])
  const [chosen, setChosen] = useState(() => lastCorrected(table.place))
  const [wasFighting, setWasFighting] = useState(isFighting)
  if (isFighting !== wasFighting) {
    setWasFighting(isFighting)
    const wasUndone = table.log.entries.findLast(({ kind }) => kind === 'action')?.undone
    if (isFighting && pane !== 'create') setPane('fight')
    else if (pane === 'fight' && !wasUndone) setPane('care')
  }
  return {
    pane,
    focus: table.characterView(chosen) ? chosen : firstOf(table),
    show(wanted, focus) {
      setPane(wanted)
      if (focus) setChosen(focus)
    },
  }
}

function Tabs({ tabs, current, onPick }: { tabs: Pane[]; current: string; onPick(pane: string): void }): ReactNode {
  const t = useT()
  return (
    <nav className="tabs" aria-label={t('ui.tabs')}>
      {tabs.map(({ id, icon }, index) => (
        <Button
          key={id}
          look="quiet"
          icon={icon}
          pressed={id === current}
          shortcut={`Alt+${index + 1}`}
          onClick={() => onPick(id)}
        >
          {t(wordFor('pane', id))}
        </Button>
      ))}
    </nav>
  )
}

export function Screen(): ReactNode {
  const t = useT()
  const table = useTable()
  const isNarrow = useIsNarrow()
  const navigation = useOwnDesk(table)
  useTurnSignal(table)
  const tabs = tabsOf(table, navigation.focus, isNarrow)
  const panes = [...tabs, ...otherPanes]
  const { id: current, Component } = (panes.find(({ id }) => id === navigation.pane) ??
    panes.find(({ id }) => id === 'sheet')) as Pane
  const [tabTaps, setTabTaps] = useState(0)
  const onPick = (pane: string): void => {
    navigation.show(pane)
    setTabTaps(tabTaps + 1)
  }
  const hasShown = !table.isGm && !table.viewAs && table.log.entries.some(({ command }) => command === 'show')
  const nav = <Tabs tabs={tabs} current={current} onPick={onPick} />

  return (
    <CurrentNavigation value={navigation}>
      <Dialogs>
        <div className={isNarrow ? 'screen narrow' : 'screen wide'}>
          <TopBar />
          {!isNarrow && <Roster />}
          <main>
            {!isNarrow && nav}
            <h2 className="unseen">{t(wordFor('pane', current))}</h2>
            <Boundary>
              <Decisions />
            </Boundary>
            <div className={`pane pane-${current}`} key={`${current}/${current === 'sheet' && navigation.focus}`}>
              <Boundary>
                <Suspense>
                  <Component />
                </Suspense>
              </Boundary>
            </div>
            <Latest tabTaps={tabTaps} isShown={isNarrow && current !== 'log' && current !== 'create'} />
          </main>
          {isNarrow ? (
            nav
          ) : (
            <Boundary>
              <Log />
            </Boundary>
          )}
        </div>
        {hasShown && (
          <Boundary>
            <Arrivals />
          </Boundary>
        )}
      </Dialogs>
    </CurrentNavigation>
  )
}
