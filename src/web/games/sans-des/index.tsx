import './style.css'
import { word } from '../../../engine/label.ts'
import { day, hour, minute, turn } from '../../../games/sans-des/calendar.ts'
import type { Draft } from '../../../games/sans-des/creation.ts'
import { game } from '../../../games/sans-des/index.ts'
import type { Look } from '../../../games/sans-des/look.ts'
import type { SansDes } from '../../../games/sans-des/shape.ts'
import type { Screens } from '../../core/screens.ts'
import { actions } from './actions.ts'
import { Activities, Care } from './care.tsx'
import { Creator } from './creator.tsx'
import { Fight } from './fight.tsx'
import { Sheet } from './sheet.tsx'
import { isOut, undeclared } from './table.ts'
import { Vitals } from './vitals.tsx'

export const screens: Screens<SansDes, Look, Draft> = {
  game,
  wording: async (language) =>
    (language === 'fr' ? await import('./messages/fr.ts') : await import('./messages/en.ts')).messages,
  Vitals,
  isOut,
  Sheet,
  Fight,
  status: (fight, table) => ({
    label: word('san.status', { turn: fight.turn, stalemate: fight.stalemate }),
    awaited: undeclared(table, fight),
  }),
  Care,
  Time: Activities,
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
  Creator,
  actions,
  diceless: true,
}
