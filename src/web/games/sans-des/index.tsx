import './style.css'
import { DAY, HOUR, MINUTE } from '../../../engine/time/calendar.ts'
import { game } from '../../../games/sans-des/index.ts'
import { TURN } from '../../../games/sans-des/time/calendar.ts'
import { dateIn } from '../../core/forms/units.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut, type Types } from './table.ts'
import { word } from './words.ts'

export const screens: Screens<Types> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  isDead: ({ health }) => health === 'dead',
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: (fight) => word('san.status', { turn: fight.turn, stalemate: fight.stalemate }),
  writtenCheck: () => import('./checks/written.ts'),
  post: () => import('./fight/post.ts'),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  Time: onDemand('Activities', () => import('./health/care.tsx')),
  spans: [TURN, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 7 * DAY],
  date: (t) =>
    dateIn([
      { name: 'day', label: t('san.day'), size: DAY, first: 1 },
      { name: 'hour', label: t('san.hour'), size: HOUR, max: 23 },
      { name: 'minute', label: t('san.minute'), size: MINUTE, max: 59 },
    ]),
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  actions,
  diceless: true,
}
