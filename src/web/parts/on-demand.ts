import { type ComponentType, lazy } from 'react'

/** A component that is fetched when first shown: players never open most of them. */
export function onDemand<N extends string, P>(
  name: N,
  load: () => Promise<Record<N, ComponentType<P>>>,
): ComponentType<P> {
  return lazy(async () => ({ default: (await load())[name] })) as ComponentType<P>
}
