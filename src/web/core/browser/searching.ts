import { useRef } from 'react'
import { useLoaded } from './loading.ts'

/** As `useLoaded`, for a search at each key: one is asked at a time, and those typed over meanwhile never are. */
export function useSearch<T>(key: string, search: () => Promise<T>): ReturnType<typeof useLoaded<T | undefined>> {
  const latest = useRef<Promise<unknown>>(Promise.resolve())
  return useLoaded(key, () => {
    const turn: Promise<T | undefined> = latest.current
      .catch(() => undefined)
      .then(() => (latest.current === turn ? search() : undefined))
    latest.current = turn
    return turn
  })
}
