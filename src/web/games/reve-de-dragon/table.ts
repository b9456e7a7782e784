import type { Look } from '../../../games/reve-de-dragon/body.ts'
import type { ReveDeDragon } from '../../../games/reve-de-dragon/shape.ts'
import { type Seated, useTable } from '../../core/table.ts'

export type Table = Seated<ReveDeDragon, Look>

export const useGame = useTable<ReveDeDragon, Look>

export function isOut({ state }: Look): boolean {
  return state === 'dead' || state === 'unconscious'
}
