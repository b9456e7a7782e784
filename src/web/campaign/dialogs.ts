import { onDemand } from '../parts/on-demand.ts'

export const Groups = onDemand('Groups', () => import('./groups.tsx'))
export const PaperSheet = onDemand('PaperSheet', () => import('./paper-sheet.tsx'))
export const Recap = onDemand('Recap', () => import('./recap/recap.tsx'))
export const SheetText = onDemand('SheetText', () => import('./sheet-text.tsx'))
