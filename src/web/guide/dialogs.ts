import { onDemand } from '../parts/on-demand.ts'

export const Guide = onDemand('Guide', () => import('./guide.tsx'))
