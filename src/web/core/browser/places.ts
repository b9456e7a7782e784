import type { Campaign } from '../../../table/protocol.ts'
import { go } from './route.ts'
import { recall, remember, useRemembered } from './storage.ts'

/** A seat whose token this browser holds. */
export interface Place extends Campaign {
  token: string
  /** The server turned it down. It is kept, since it works again if the campaign comes back from the bin or a backup. */
  isDenied?: boolean
}

type Places = Record<string, Place>

/** A GM may also sit as a player in another tab, so the two are kept apart. */
export function placeKey(campaign: string, as: 'gm' | 'guest'): string {
  return `${campaign}-${as}`
}

export function usePlaces(): Places {
  return useRemembered<Places>('places', {})[0]
}

export function keepPlace(key: string, place: Place | undefined): void {
  const { [key]: _old, ...others } = recall<Places>('places') ?? {}
  remember('places', place ? { [key]: place, ...others } : others)
}

export function denyPlace(key: string): void {
  const place = recall<Places>('places')?.[key]
  if (place) keepPlace(key, { ...place, isDenied: true })
}

export function takePlace(key: string, place: Place): void {
  keepPlace(key, place)
  go(`table/${key}`)
}

export function useHostToken(): [string | undefined, (token: string | undefined) => void] {
  return useRemembered<string | undefined>('host', undefined)
}
