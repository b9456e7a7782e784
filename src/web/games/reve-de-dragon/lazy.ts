// What a player's first screen does without.
import { onDemand } from '../../parts/on-demand.ts'

export const AttackAdvice = onDemand('AttackAdvice', () => import('./attack-odds.tsx'))
export const AttackOdds = onDemand('AttackOdds', () => import('./attack-odds.tsx'))
export const Care = onDemand('Care', () => import('./care.tsx'))
export const Creator = onDemand('Creator', () => import('./creator/index.tsx'))
export const Dreamlands = onDemand('Dreamlands', () => import('./dream/pane.tsx'))
export const DreamPane = onDemand('DreamPane', () => import('./dream/pane.tsx'))
export const ParticularOdds = onDemand('ParticularOdds', () => import('./attack-odds.tsx'))
