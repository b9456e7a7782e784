import { useSyncExternalStore } from 'react'
import { type Language, languages } from '../../../engine/words/translate.ts'
import { recall, useRemembered } from './storage.ts'

export const themes = ['auto', 'light', 'dark'] as const
export type Theme = (typeof themes)[number]

const browserLanguage: Language =
  navigator.languages.map((tag) => languages.find((language) => tag.startsWith(language))).find(Boolean) ?? 'fr'

export function currentLanguage(): Language {
  return recall('language') ?? browserLanguage
}

export function useLanguage(): [Language, (language: Language) => void] {
  return useRemembered('language', browserLanguage)
}

export function useTheme(): [Theme, (theme: Theme) => void] {
  return useRemembered<Theme>('theme', 'auto')
}

/** Whether a sound tells this player that it is their turn. */
export function useChime(): [boolean, (isWanted: boolean) => void] {
  return useRemembered('chime', false)
}

const narrow = matchMedia('(width < 1000px)')

function watchWidth(listener: () => void): () => void {
  narrow.addEventListener('change', listener)
  return () => narrow.removeEventListener('change', listener)
}

/** Whether the screen has room for one column only. */
export function useIsNarrow(): boolean {
  return useSyncExternalStore(watchWidth, () => narrow.matches)
}
