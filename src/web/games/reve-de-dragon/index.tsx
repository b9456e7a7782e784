import './style.css'
import './dream/style.css'
import { Hexagon } from 'lucide-react'
import { word } from '../../../engine/label.ts'
import type { Look } from '../../../games/reve-de-dragon/body.ts'
import { DAY, HOUR, MINUTE, ROUND } from '../../../games/reve-de-dragon/calendar.ts'
import type { Draft } from '../../../games/reve-de-dragon/creation/draft.ts'
import { face } from '../../../games/reve-de-dragon/face.ts'
import type { ReveDeDragon } from '../../../games/reve-de-dragon/shape.ts'
import { isDying } from '../../../games/reve-de-dragon/timers.ts'
import type { Screens } from '../../core/screens.ts'
import { wordsFrom } from '../../core/wording.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { actions } from './actions.ts'
import { date } from './date.ts'
import { undeclared } from './intention.ts'
import { Care, Creator, DreamPane, Time } from './lazy.ts'
import { Option, Preamble } from './option.tsx'
import { Sheet } from './sheet.tsx'
import { dreamersOf, isOut } from './table.ts'
import { Vitals } from './vitals.tsx'

export const screens: Screens<ReveDeDragon, Look, Draft> = {
  game: face,
  wording: wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
  Vitals,
  isOut,
  Sheet,
  Fight: onDemand('Fight', () => import('./fight.tsx')),
  status: (fight, table) => ({
    label: word('rdd.status', { round: fight.round, phase: word(`rdd.phase.${fight.phase}`) }),
    awaited: fight.turn ? [fight.turn] : undeclared(table, fight),
    question: fight.phase === 'intentions' ? word('rdd.intentions.post', { round: fight.round }) : undefined,
  }),
  Care,
  Time,
  endangered: ({ characters }) => characters.filter((each) => each.role !== 'foe' && isDying(each)).map(({ id }) => id),
  spans: [ROUND, 10 * MINUTE, HOUR, 4 * HOUR, DAY, 7 * DAY],
  date,
  panes: (table) => (dreamersOf(table).length > 0 ? [{ id: 'dream', icon: Hexagon, Component: DreamPane }] : []),
  Creator,
  Preamble,
  Option,
  actions,
}
