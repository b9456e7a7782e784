import './style.css'
import { armsOf } from '../../../games/lyonesse/fight/stance.ts'
import { game } from '../../../games/lyonesse/index.ts'
import { DAY, HOUR, MINUTE, ROUND, WEEK, YEAR } from '../../../games/lyonesse/time/calendar.ts'
import { dateIn } from '../../core/forms/units.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { PointsOdds } from './checks/odds.tsx'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import type { Types } from './table.ts'
import { word } from './words.ts'

export const screens: Screens<Types> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut: ({ status }) => status !== 'active',
  isDead: ({ status }) => status === 'dead',
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  prowess: (table, character) => armsOf(table, character).rank,
  status: (fight) => word('lyo.status', { round: fight.round, phase: word(`lyo.phase.${fight.phase}`) }),
  writtenCheck: () => import('./checks/written.ts'),
  post: () => import('./fight/post.ts'),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  Time: onDemand('Time', () => import('./time/time.tsx')),
  // LYO-37
  risk: ({ afterEffectsPending, afterEffectsOwed }, after) =>
    afterEffectsPending !== null && after.afterEffectsOwed > afterEffectsOwed ? 'lyo.risk.care' : undefined,
  spans: [ROUND, MINUTE, 15 * MINUTE, HOUR, DAY, WEEK, YEAR],
  date: (t) =>
    dateIn([
      { name: 'year', label: t('lyo.date.year'), size: YEAR, first: 1 },
      { name: 'day', label: t('lyo.date.day'), size: DAY, first: 1 },
      { name: 'hour', label: t('lyo.date.hour'), size: HOUR },
      { name: 'minute', label: t('lyo.date.minute'), size: MINUTE },
    ]),
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  Option: PointsOdds,
  actions,
}
