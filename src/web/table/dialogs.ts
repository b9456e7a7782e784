import { onDemand } from '../parts/on-demand.ts'

export const AddCharacters = onDemand('AddCharacters', () => import('./characters/adding/add-characters.tsx'))
export const CharacterMenu = onDemand('CharacterMenu', () => import('./characters/character-menu.tsx'))
export const AddNeutral = onDemand('AddNeutral', () => import('./characters/adding/neutral.tsx'))
export const Invite = onDemand('Invite', () => import('./seats/invite.tsx'))
export const PersonalLink = onDemand('PersonalLink', () => import('./seats/personal-link.tsx'))
export const Settings = onDemand('Settings', () => import('./settings.tsx'))
export const Groups = onDemand('Groups', () => import('./characters/groups.tsx'))
export const PaperSheet = onDemand('PaperSheet', () => import('./characters/sheet/paper-sheet.tsx'))
export const Recap = onDemand('Recap', () => import('./recap/recap.tsx'))
