import { onDemand } from '../../../parts/on-demand.ts'

/** For a sheet's forms. The odds need all the rules of a fight, which a first load can do without. */
export const CheckOdds = onDemand('CheckOdds', () => import('./odds.tsx'))
