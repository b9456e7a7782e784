import './style.css'
import './magic/style.css'
import { Hexagon } from 'lucide-react'
import { basics } from '../../../games/reve-de-dragon/basics.ts'
import { isOut } from '../../../games/reve-de-dragon/sheet/look.ts'
import { DAY, HOUR, MINUTE, ROUND } from '../../../games/reve-de-dragon/time/calendar.ts'
import type { Screens } from '../../core/screens.ts'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { Care, Creator, DreamPane, Time } from './lazy.ts'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { dreamersOf, type Types } from './table.ts'
import { date } from './time/date.ts'
import { screenWords } from './wording.ts'
import { word } from './words.ts'

export const screens: Screens<Types> = {
  game: basics,
  wording: screenWords,
  Vitals,
  isOut,
  isDead: ({ state }) => state === 'dead',
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: (fight) => word('rdd.status', { round: fight.round, phase: word(`rdd.phase.${fight.phase}`) }),
  writtenCheck: () => import('./checks/written.ts'),
  post: () => import('./fight/fight.tsx'),
  Care,
  Time,
  risk: ({ life }, after) => (life > 0 && after.life <= 0 ? 'rdd.risk.coma' : undefined),
  spans: [ROUND, 10 * MINUTE, HOUR, 4 * HOUR, DAY, 7 * DAY],
  date,
  panes: (table) => (dreamersOf(table).length > 0 ? [{ id: 'dream', icon: Hexagon, Component: DreamPane }] : []),
  Creator,
  Preamble: onDemand('Preamble', () => import('./fight/option.tsx')),
  Option: onDemand('Option', () => import('./fight/option.tsx')),
  actions,
  paneActions: async (language) => (await import('./pane-actions.ts')).paneActionsIn(language),
}
