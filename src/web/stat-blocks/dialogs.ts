import { onDemand } from '../parts/on-demand.ts'

export const PasteStatBlock = onDemand('PasteStatBlock', () => import('./paste.tsx'))
export const EditStatBlock = onDemand('EditStatBlock', () => import('./edit.tsx'))
export const EntryStatBlock = onDemand('EntryStatBlock', () => import('./edit.tsx'))
