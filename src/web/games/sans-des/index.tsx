import './style.css'
import { word } from '../../../engine/words/label.ts'
import type { Draft } from '../../../games/sans-des/creation/creation.ts'
import { isWastingAway } from '../../../games/sans-des/health/hazards.ts'
import { game } from '../../../games/sans-des/index.ts'
import type { Look } from '../../../games/sans-des/sheet/look.ts'
import { day, hour, minute, turn } from '../../../games/sans-des/time/calendar.ts'
import type { SansDes } from '../../../games/sans-des/types.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { Sheet } from './sheet/sheet.tsx'
import { Vitals } from './sheet/vitals.tsx'
import { isOut, undeclared } from './table.ts'

export const screens: Screens<SansDes, Look, Draft> = {
  game,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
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
  date: {
    fields: (time, t) => [
      { kind: 'number', name: 'day', label: t('san.day'), value: Math.floor(time / day) + 1, min: 1 },
      { kind: 'number', name: 'hour', label: t('san.hour'), value: Math.floor((time % day) / hour), min: 0, max: 23 },
      {
        kind: 'number',
        name: 'minute',
        label: t('san.minute'),
        value: Math.floor((time % hour) / minute),
        min: 0,
        max: 59,
      },
    ],
    time: (values) =>
      (Number(values.day ?? 1) - 1) * day + Number(values.hour ?? 0) * hour + Number(values.minute ?? 0) * minute,
  },
  Creator: onDemand('Creator', () => import('./creation/creator.tsx')),
  actions,
  diceless: true,
}
