import { type ComponentType, createElement, type ReactNode, useEffect, useState } from 'react'

/**
 * A component that is fetched when first shown: players never open most of them. React's `lazy` would hide its
 * neighbours meanwhile, and hold it back for 300 ms.
 */
export function onDemand<N extends string, M extends Record<N, unknown>>(name: N, load: () => Promise<M>): M[N] {
  let Loaded: ComponentType | undefined
  function Shown(props: object): ReactNode {
    const [, redraw] = useState<unknown>()
    useEffect(() => {
      if (Loaded) return redraw(true)
      load().then(
        (module) => {
          Loaded = module[name] as ComponentType
          redraw(true)
        },
        // Thrown while drawing, so that the nearest boundary tells of it.
        (thrown: unknown) =>
          redraw(() => {
            throw thrown
          }),
      )
    }, [])
    return Loaded && createElement(Loaded, props)
  }
  return Shown as M[N]
}
