import {
  Backpack,
  BookText,
  HeartPulse,
  Hourglass,
  Library,
  NotebookText,
  ScrollText,
  Swords,
  UserPlus,
  Users,
} from 'lucide-react'
import type { Id } from '../../engine/state.ts'
import type { Pane } from '../core/screens.ts'
import type { TableClient } from '../core/table.ts'
import { onDemand } from '../parts/on-demand.ts'
import { Roster } from './characters/roster/roster.tsx'
import { SheetPane } from './characters/sheet/sheet-pane.tsx'
import { Log } from './log/log.tsx'

const CarePane = onDemand('CarePane', () => import('./care-pane.tsx'))
const CreatePane = onDemand('CreatePane', () => import('./characters/adding/create-pane.tsx'))
const FightPane = onDemand('FightPane', () => import('./fight/fight-pane.tsx'))
const GoodsPane = onDemand('GoodsPane', () => import('./goods/goods-pane.tsx'))
const StoryPane = onDemand('StoryPane', () => import('../story/pane.tsx'))
const LibraryPane = onDemand('LibraryPane', () => import('../library/pane.tsx'))
const TimePane = onDemand('TimePane', () => import('./time/time-pane.tsx'))

const goodsPane: Pane = { id: 'goods', icon: Backpack, Component: GoodsPane }
const storyPane: Pane = { id: 'story', icon: BookText, Component: StoryPane }
const timePane: Pane = { id: 'time', icon: Hourglass, Component: TimePane }

/** Those that are reached from elsewhere when they have no tab. */
export const otherPanes: Pane[] = [
  goodsPane,
  timePane,
  { id: 'library', icon: Library, Component: LibraryPane },
  { id: 'create', icon: UserPlus, Component: CreatePane },
]

/** A wide screen keeps the roster and the log in view; a phone reaches the clock from its top bar, and belongings from the sheet. */
export function tabsOf(table: TableClient, focus: Id | undefined, isNarrow: boolean): Pane[] {
  const character = table.controls(focus) ? table.character(focus) : undefined
  const centre: Pane[] = [
    { id: 'sheet', icon: NotebookText, Component: SheetPane },
    { id: 'fight', icon: Swords, Component: FightPane },
    { id: 'care', icon: HeartPulse, Component: CarePane },
    ...(table.screens.panes?.(table, character) ?? []),
  ]
  if (!isNarrow) return table.isGm ? [...centre, goodsPane, timePane, storyPane] : [...centre, goodsPane, storyPane]
  return [
    { id: 'roster', icon: Users, Component: Roster },
    ...centre,
    storyPane,
    { id: 'log', icon: ScrollText, Component: Log },
  ]
}
