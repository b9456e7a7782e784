import { onDemand } from '../parts/on-demand.ts'

export const AddCharacters = onDemand('AddCharacters', () => import('./characters/add-characters.tsx'))
export const CharacterMenu = onDemand('CharacterMenu', () => import('./characters/character-menu.tsx'))
export const AddNeutral = onDemand('AddNeutral', () => import('./characters/neutral.tsx'))
export const Invite = onDemand('Invite', () => import('./setup/invite.tsx'))
export const PersonalLink = onDemand('PersonalLink', () => import('./setup/personal-link.tsx'))
export const Settings = onDemand('Settings', () => import('./setup/settings.tsx'))
