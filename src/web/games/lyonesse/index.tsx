import './style.css'
import { word } from '../../../engine/label.ts'
import { DAY, HOUR, MINUTE, ROUND, WEEK, YEAR } from '../../../games/lyonesse/calendar.ts'
import type { Draft } from '../../../games/lyonesse/creation.ts'
import type { Look } from '../../../games/lyonesse/hands.ts'
import { game } from '../../../games/lyonesse/index.ts'
import type { Lyonesse } from '../../../games/lyonesse/shape.ts'
import { isEndangered } from '../../../games/lyonesse/timeline.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { date } from './date.ts'
import { PointsOdds } from './odds.tsx'
import { Sheet } from './sheet.tsx'
import { isOut, undeclared } from './table.ts'
import { Vitals } from './vitals.tsx'

export const screens: Screens<Lyonesse, Look, Draft> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  Sheet,
  Fight: onDemand('Fight', () => import('./fight.tsx')),
  status: (fight, table) => ({
    label: word('lyo.status', { round: fight.round, phase: word(`lyo.phase.${fight.phase}`) }),
    awaited: undeclared(table, fight),
  }),
  Care: onDemand('Care', () => import('./care.tsx')),
  Time: onDemand('Time', () => import('./time.tsx')),
  endangered: ({ characters }) => characters.filter(isEndangered).map(({ id }) => id),
  spans: [ROUND, MINUTE, 15 * MINUTE, HOUR, DAY, WEEK, YEAR],
  date,
  Creator: onDemand('Creator', () => import('./creator.tsx')),
  Option: PointsOdds,
  actions,
}
