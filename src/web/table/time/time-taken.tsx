import { onDemand } from '../../parts/on-demand.ts'

export const TimeTaken = onDemand('TimeTaken', () => import('./warnings.tsx'))
export const Warnings = onDemand('Warnings', () => import('./warnings.tsx'))
