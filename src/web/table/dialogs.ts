import { lazy } from 'react'

// What players never open, or seldom, loads on demand.
export const AddCharacters = lazy(async () => ({ default: (await import('./add-characters.tsx')).AddCharacters }))
export const ContentLists = lazy(async () => ({ default: (await import('./content.tsx')).ContentLists }))
export const Invite = lazy(async () => ({ default: (await import('./invite.tsx')).Invite }))
export const Recap = lazy(async () => ({ default: (await import('./recap.tsx')).Recap }))
export const Settings = lazy(async () => ({ default: (await import('./settings.tsx')).Settings }))
