import './style.css'
import { basics } from '../../../games/redon/basics.ts'
import { DAY, HOUR, MINUTE } from '../../../games/redon/time/calendar.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut, type Types } from './table.ts'
import { word } from './words.ts'

export const screens: Screens<Types> = {
  game: basics,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  isDead: ({ health }) => health === 'dead',
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: ({ round }) => word('event.roundBegins', { round }),
  writtenCheck: () => import('./checks/written.ts'),
  post: () => import('./fight/post.ts'),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  Time: onDemand('Time', () => import('./time/time.tsx')),
  spans: [MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 7 * DAY],
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  actions,
}
