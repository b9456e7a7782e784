import { onDemand } from '../parts/on-demand.ts'

export const PrintScreen = onDemand('PrintScreen', () => import('./print.tsx'))
export const PrintSheet = onDemand('PrintSheet', () => import('./print.tsx'))
