import './style.css'
import { Grid3x3 } from 'lucide-react'
import { DAY, HOUR } from '../../../engine/time/calendar.ts'
import { game } from '../../../games/terres-indecises/index.ts'
import { dateIn } from '../../core/forms/units.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { OptionOdds } from './checks/odds.tsx'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut, type Types } from './table.ts'
import { word } from './words.ts'

const Tables = onDemand('Tables', () => import('./checks/tables.tsx'))

export const screens: Screens<Types> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  isDead: ({ dead }) => dead,
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: ({ turn }) => word('event.turnBegins', { turn }),
  writtenCheck: () => import('./checks/written.ts'),
  post: () => import('./fight/post.ts'),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  Time: onDemand('Time', () => import('./time/time.tsx')),
  spans: [HOUR, 4 * HOUR, 10 * HOUR, DAY, 7 * DAY],
  date: (t) =>
    dateIn([
      { name: 'day', label: t('ind.day'), size: DAY, first: 1 },
      { name: 'hour', label: t('ind.hour'), size: HOUR, max: 23 },
    ]),
  panes: () => [{ id: 'tables', icon: Grid3x3, Component: Tables }],
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  Option: OptionOdds,
  actions,
}
