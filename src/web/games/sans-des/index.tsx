import './style.css'
import { isWastingAway } from '../../../games/sans-des/health/hazards.ts'
import { game } from '../../../games/sans-des/index.ts'
import { day, hour, minute, turn } from '../../../games/sans-des/time/calendar.ts'
import type { Screens } from '../../core/screens.ts'
import { dateIn } from '../../core/units.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut, type Types, undeclared } from './table.ts'
import { word } from './words.ts'

export const screens: Screens<Types> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  isDead: ({ health }) => health === 'dead',
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: (fight, table) => ({
    label: word('san.status', { turn: fight.turn, stalemate: fight.stalemate }),
    awaited: undeclared(table, fight),
  }),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  endangered: (table) => table.characters.filter((each) => isWastingAway(table, each)).map(({ id }) => id),
  Time: onDemand('Activities', () => import('./health/care.tsx')),
  spans: [turn, minute, 10 * minute, hour, 8 * hour, day, 7 * day],
  date: (t) =>
    dateIn([
      { name: 'day', label: t('san.day'), size: day, first: 1 },
      { name: 'hour', label: t('san.hour'), size: hour, max: 23 },
      { name: 'minute', label: t('san.minute'), size: minute, max: 59 },
    ]),
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  actions,
  diceless: true,
}
