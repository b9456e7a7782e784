import { onDemand } from '../parts/on-demand.ts'

export const AddCharacters = onDemand('AddCharacters', () => import('./add-characters.tsx'))
export const CharacterMenu = onDemand('CharacterMenu', () => import('./character-menu.tsx'))
export const ContentLists = onDemand('ContentLists', () => import('./content.tsx'))
export const Invite = onDemand('Invite', () => import('./invite.tsx'))
export const Settings = onDemand('Settings', () => import('./settings.tsx'))
