import { useEffect, useEffectEvent, useState } from 'react'
import type { Label } from '../../../engine/words/label.ts'
import { reasonOf } from '../notices.ts'

interface Loaded<T> {
  value?: T
  failure?: Label
  /** The key that this answers. */
  key?: string
}

/** Loads again whenever `key` changes, and keeps the old value meanwhile. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({})
  const start = useEffectEvent((_key: string) => load())
  useEffect(() => {
    let isCurrent = true
    start(key).then(
      (value) => isCurrent && setLoaded({ key, value }),
      (thrown) => isCurrent && setLoaded({ key, failure: reasonOf(thrown) }),
    )
    return () => {
      isCurrent = false
    }
  }, [key])
  return loaded
}

/** The same, but gives nothing until this very key has loaded. */
export function useFresh<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const loaded = useLoaded(key, load)
  return loaded.key === key ? loaded : {}
}

/** For what a screen cannot do without: if it fails to load, the nearest boundary says so. */
export function useNeeded<T>(key: string, load: () => Promise<T>): T | undefined {
  const { value, failure } = useLoaded(key, load)
  if (failure) throw new Error(`Could not load: ${JSON.stringify(failure)}`)
  return value
}
