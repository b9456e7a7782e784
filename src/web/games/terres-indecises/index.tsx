import './style.css'
import { Grid3x3 } from 'lucide-react'
import { word } from '../../../engine/words/label.ts'
import type { Draft } from '../../../games/terres-indecises/creation/creation.ts'
import { game } from '../../../games/terres-indecises/index.ts'
import type { Look } from '../../../games/terres-indecises/sheet/profile.ts'
import { DAY, dayOf, HOUR } from '../../../games/terres-indecises/time/calendar.ts'
import type { TerresIndecises } from '../../../games/terres-indecises/types.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { OptionOdds } from './checks/odds.tsx'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut } from './table.ts'

const Tables = onDemand('Tables', () => import('./checks/tables.tsx'))

export const screens: Screens<TerresIndecises, Look, Draft> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  Sheet,
  Fight: onDemand('Fight', () => import('./fight/fight.tsx')),
  status: ({ turn, active }) => ({
    label: word('event.turnBegins', { turn }),
    awaited: active ? [active] : [],
    question: word('ind.post', { turn }),
  }),
  Care: onDemand('Care', () => import('./health/care.tsx')),
  Time: onDemand('Time', () => import('./time/time.tsx')),
  spans: [HOUR, 4 * HOUR, 10 * HOUR, DAY, 7 * DAY],
  // Days are counted from 1.
  date: {
    fields: (time, t) => [
      { kind: 'number', name: 'day', label: t('ind.day'), value: dayOf(time) + 1, min: 1 },
      { kind: 'number', name: 'hour', label: t('ind.hour'), value: Math.floor((time % DAY) / HOUR), min: 0, max: 23 },
    ],
    time: ({ day = 1, hour = 0 }) => Math.round((Number(day) - 1) * DAY + Number(hour) * HOUR),
  },
  panes: () => [{ id: 'tables', icon: Grid3x3, Component: Tables }],
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  Option: OptionOdds,
  actions,
}
