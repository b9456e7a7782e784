import type { Id } from '../../../../engine/state.ts'
import { recall, remember, useRemembered } from '../../../core/browser/storage.ts'
import type { Edit } from '../../../parts/forms/editing.tsx'

/** What has been typed on a sheet and not saved. It stays in this browser until then. */
export interface Correction {
  /** By path. */
  edits: Record<string, Edit>
  reason: string
  /** The sheet is being typed in for the first time. A player's comes on stage once that is done. */
  isNew?: boolean | undefined
}

type Corrections = Record<Id, Correction>

const keyOf = (place: string): string => `corrections.${place}`
const correctionsAt = (place: string): Corrections => recall<Corrections>(keyOf(place)) ?? {}

export function useCorrection(place: string, who: Id): Correction | undefined {
  return useRemembered<Corrections>(keyOf(place), {})[0][who]
}

/** Starts a correction, or adds to it. */
export function correct(place: string, who: Id, { edits, reason, isNew }: Partial<Correction> = {}): void {
  const { [who]: old, ...others } = correctionsAt(place)
  remember(keyOf(place), {
    [who]: { edits: { ...old?.edits, ...edits }, reason: reason ?? old?.reason ?? '', isNew: isNew ?? old?.isNew },
    ...others,
  })
}

export function endCorrection(place: string, who: Id): void {
  const { [who]: _ended, ...others } = correctionsAt(place)
  remember(keyOf(place), others)
}

/** The sheet to come back to after a reload. */
export function lastCorrected(place: string): Id | undefined {
  return Object.keys(correctionsAt(place))[0]
}
