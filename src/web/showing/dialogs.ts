import { onDemand } from '../parts/on-demand.ts'

export const Arrivals = onDemand('Arrivals', () => import('./arrivals.tsx'))
export const Gallery = onDemand('Gallery', () => import('./gallery.tsx'))
export const Reopen = onDemand('Reopen', () => import('./shown-view.tsx'))
