import './style.css'
import { word } from '../../../engine/label.ts'
import { DAY, HOUR, MINUTE } from '../../../games/redon/calendar.ts'
import type { Draft } from '../../../games/redon/creation.ts'
import { face } from '../../../games/redon/face.ts'
import type { Look } from '../../../games/redon/look.ts'
import type { Redon } from '../../../games/redon/shape.ts'
import { isInPeril } from '../../../games/redon/vitals.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { Sheet } from './sheet.tsx'
import { isOut } from './table.ts'
import { Vitals } from './vitals.tsx'

export const screens: Screens<Redon, Look, Draft> = {
  game: face,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  Sheet,
  Fight: onDemand('Fight', () => import('./fight.tsx')),
  status: ({ round, turn }) => ({
    label: word('event.roundBegins', { round }),
    awaited: turn ? [turn] : [],
    question: turn ? word('red.question') : undefined,
  }),
  Care: onDemand('Care', () => import('./care.tsx')),
  endangered: ({ characters }) =>
    characters.filter((each) => each.role !== 'foe' && isInPeril(each)).map(({ id }) => id),
  Time: onDemand('Time', () => import('./time.tsx')),
  spans: [MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 7 * DAY],
  Creator: onDemand('Creator', () => import('./creator.tsx')),
  actions,
}
