import { clamp } from '../../../engine/data.ts'

/** In the order in which they are rolled: five major, then three minor (RED-11). */
export const qualities = [
  'courage',
  'intelligence',
  'charisma',
  'dexterity',
  'strength',
  'wisdom',
  'constitution',
  'perception',
] as const
export type Quality = (typeof qualities)[number]

export const highestQuality = 25

/** A column of a table whose rows are the scores from 1 to 25. */
function column(rows: number[]): (score: number) => number {
  return (score) => rows[clamp(score, 1, highestQuality) - 1] ?? 0
}

/** RED-06 */
export const initiativeModifier = column([
  -4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9,
])

/** RED-07 */
export const strengthTable = {
  impact: column([-5, -5, -4, -4, -3, -3, -2, -1, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]),
  doors: column([0, 0, 3, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 11, 13, 15, 17, 18, 18, 18, 18, 18]),
  bars: column([0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 4, 4, 7, 10, 18, 28, 36, 42, 50, 55, 60, 65, 70, 75]),
}

/** RED-07 */
export function triesAt(feat: 'doors' | 'bars', strength: number): number {
  return feat === 'doors' ? clamp(strength - 20, 1, 3) : clamp(strength - 23, 1, 2)
}

/** RED-08 */
export const constitutionTable = {
  lifeDie: column([-5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
  poison: column([-4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7]),
  systemShock: column([
    0, 0, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 91, 95, 97, 99, 99, 99, 99, 99, 99,
  ]),
  resurrection: column([
    0, 0, 35, 40, 45, 50, 55, 60, 65, 70, 74, 78, 82, 86, 90, 92, 94, 96, 98, 100, 100, 100, 100, 100, 100,
  ]),
}

/** RED-09 */
export function regenerationOf(constitution: number): { percent: number; hours: number } | undefined {
  const hours = [8, 8, 6, 6, 5][constitution - 21]
  return hours ? { percent: (constitution - 20) * 10, hours } : undefined
}
