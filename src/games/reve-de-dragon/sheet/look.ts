import { type HalfSurprise, halfSurprises, isConscious, type Surprise, surpriseOf } from './body.ts'
import type { Character, WoundGrade } from './sheet.ts'

/** RDD-28 */
export function bulkOf(size: number): number {
  return size <= 1 ? -8 : size <= 3 ? -4 : size <= 5 ? -2 : size <= 15 ? 0 : size <= 20 ? 2 : 4
}

/** What anyone can tell of a character by looking. */
export interface Look {
  state: 'up' | 'asleep' | 'unconscious' | 'dead'
  /** RDD-48: they are unconscious for want of life, not only of endurance. */
  coma: boolean
  surprise: Surprise
  halfSurprises: readonly HalfSurprise[]
  wounds: Record<WoundGrade, number>
  /** What their size adds to a shot at them. */
  bulk: number
}

export function lookOf(character: Character, now: number): Look {
  const wounds = { light: 0, serious: 0, critical: 0 }
  for (const { grade } of Object.values(character.wounds)) wounds[grade]++
  return {
    state: character.dead ? 'dead' : !isConscious(character) ? 'unconscious' : character.asleep ? 'asleep' : 'up',
    coma: !character.dead && character.life <= 0,
    surprise: surpriseOf(character, now),
    halfSurprises: halfSurprises(character, now),
    wounds,
    bulk: bulkOf(character.characteristics.size),
  }
}

export function isOut({ state }: Look): boolean {
  return state === 'dead' || state === 'unconscious'
}
