import './style.css'
import { word } from '../../../engine/label.ts'
import { DAY, HOUR, MINUTE } from '../../../games/redon/calendar.ts'
import type { Draft } from '../../../games/redon/creation.ts'
import { game } from '../../../games/redon/index.ts'
import type { Look } from '../../../games/redon/look.ts'
import { isInPeril } from '../../../games/redon/prognosis.ts'
import type { Redon } from '../../../games/redon/shape.ts'
import type { Screens } from '../../core/screens.ts'
import { actions } from './actions.ts'
import { Care } from './care.tsx'
import { Creator } from './creator.tsx'
import { Fight } from './fight.tsx'
import { Sheet } from './sheet.tsx'
import { isOut } from './table.ts'
import { Time } from './time.tsx'
import { Vitals } from './vitals.tsx'

export const screens: Screens<Redon, Look, Draft> = {
  game,
  wording: async (language) =>
    (language === 'fr' ? await import('./messages/fr.ts') : await import('./messages/en.ts')).messages,
  Vitals,
  isOut,
  Sheet,
  Fight,
  status: ({ round, turn }) => ({ label: word('event.roundBegins', { round }), awaited: turn ? [turn] : [] }),
  Care,
  endangered: ({ characters }) => characters.filter(isInPeril).map(({ id }) => id),
  Time,
  spans: [MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 7 * DAY],
  Creator,
  actions,
}
