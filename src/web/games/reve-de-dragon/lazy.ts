// What a player's first screen does without.
import { onDemand } from '../../parts/on-demand.ts'

export const Ailments = onDemand('Ailments', () => import('./health/ailment-list.tsx'))
export const AttackAdvice = onDemand('AttackAdvice', () => import('./fight/attack-odds.tsx'))
export const AttackOdds = onDemand('AttackOdds', () => import('./fight/attack-odds.tsx'))
export const Care = onDemand('Care', () => import('./health/care.tsx'))
export const Creator = onDemand('Creator', () => import('./creation/creator.tsx'))
export const CreatureSheet = onDemand('CreatureSheet', () => import('./sheet/creature-sheet.tsx'))
export const DreamPane = onDemand('DreamPane', () => import('./magic/pane.tsx'))
export const Dreamlands = onDemand('Dreamlands', () => import('./magic/pane.tsx'))
export const HoldTurn = onDemand('HoldTurn', () => import('./fight/struggle.tsx'))
export const Marks = onDemand('Marks', () => import('./magic/marks.tsx'))
export const ParticularOdds = onDemand('ParticularOdds', () => import('./fight/attack-odds.tsx'))
export const Sky = onDemand('Sky', () => import('./checks/stars.tsx'))
export const Struggle = onDemand('Struggle', () => import('./fight/struggle.tsx'))
export const Tasks = onDemand('Tasks', () => import('./checks/tasks.tsx'))
export const Time = onDemand('Time', () => import('./time/time.tsx'))
export const Wounds = onDemand('Wounds', () => import('./health/wounds.tsx'))
