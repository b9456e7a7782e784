import { onDemand } from '../parts/on-demand.ts'

export const ImportFoundry = onDemand('ImportFoundry', () => import('./import-foundry.tsx'))
