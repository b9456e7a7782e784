import './style.css'
import { word } from '../../../engine/words/label.ts'
import type { Draft } from '../../../games/lyonesse/creation/creation.ts'
import type { Look } from '../../../games/lyonesse/gear/hands.ts'
import { game } from '../../../games/lyonesse/index.ts'
import { DAY, HOUR, MINUTE, ROUND, WEEK, YEAR } from '../../../games/lyonesse/time/calendar.ts'
import { isEndangered } from '../../../games/lyonesse/time/timeline.ts'
import type { Lyonesse } from '../../../games/lyonesse/types.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { PointsOdds } from './checks/odds.tsx'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut, undeclared } from './table.ts'
import { date } from './time/date.ts'

export const screens: Screens<Lyonesse, Look, Draft> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: (fight, table) => ({
    label: word('lyo.status', { round: fight.round, phase: word(`lyo.phase.${fight.phase}`) }),
    awaited: undeclared(table, fight),
  }),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  Time: onDemand('Time', () => import('./time/time.tsx')),
  endangered: ({ characters }) => characters.filter(isEndangered).map(({ id }) => id),
  spans: [ROUND, MINUTE, 15 * MINUTE, HOUR, DAY, WEEK, YEAR],
  date,
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  Option: PointsOdds,
  actions,
}
