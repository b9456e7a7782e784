import { useEffect, useEffectEvent, useState } from 'react'
import type { Label } from '../../../engine/words/label.ts'
import { reasonOf } from '../notices.ts'

interface Loaded<T> {
  value?: T
  failure?: Label
}

/** Loads again whenever `key` changes, and keeps the old value meanwhile. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({})
  const start = useEffectEvent((_key: string) => load())
  useEffect(() => {
    let isCurrent = true
    start(key).then(
      (value) => isCurrent && setLoaded({ value }),
      (thrown) => isCurrent && setLoaded({ failure: reasonOf(thrown) }),
    )
    return () => {
      isCurrent = false
    }
  }, [key])
  return loaded
}
