import type { Ground } from '../sheet/sheet.ts'

/** RDD-44: the penalty of each of the twelve segments. */
export const segmentPenalties = [0, 0, 0, -1, -1, -1, -2, -3, -4, -5, -6, -7] as const

/** The boxes left over go to segments 6, 3, 5, 2 and 4 in turn. Here is the least remainder that gives each one more. */
const remainderNeeded = [6, 4, 2, 5, 3, 1]

/** The last six segments repeat the first six. */
function boxesIn(segment: number, maxEndurance: number): number {
  return Math.floor(maxEndurance / 6) + (maxEndurance % 6 >= (remainderNeeded[segment % 6] ?? 6) ? 1 : 0)
}

/** RDD-44: how many boxes each of the twelve segments holds. */
export function segmentsOf(maxEndurance: number): number[] {
  return segmentPenalties.map((_, segment) => boxesIn(segment, maxEndurance))
}

/** The highest segment with a tick: its boxes, and how many lie below it. */
function topSegment(maxEndurance: number, fatigue: number): { index: number; below: number; boxes: number } {
  let index = 0
  let below = 0
  while (index < segmentPenalties.length - 1 && fatigue > below + boxesIn(index, maxEndurance)) {
    below += boxesIn(index, maxEndurance)
    index++
  }
  return { index, below, boxes: boxesIn(index, maxEndurance) }
}

export function fatiguePenalty(maxEndurance: number, fatigue: number): number {
  return segmentPenalties[topSegment(maxEndurance, fatigue).index] ?? 0
}

/** RDD-43: what is left after an hour of sleep, before missing endurance is counted. */
export function fatigueAfterSleep(maxEndurance: number, fatigue: number, generous: boolean): number {
  const { below, boxes } = topSegment(maxEndurance, fatigue)
  const blank = below + boxes - fatigue
  return generous && blank > Math.floor(boxes / 2) ? topSegment(maxEndurance, below).below : below
}

/** RDD-44: fatigue per hour of marching, by ground and pace. A pace that is missing cannot be kept up. */
export const marchFatigue: Record<Ground, Partial<Record<number, number>>> = {
  easy: { 4: 1, 6: 2, 8: 3, 10: 4, 12: 6 },
  awkward: { 4: 2, 6: 3, 8: 4, 10: 6 },
  hard: { 4: 3, 6: 4, 8: 6 },
  veryHard: { 4: 4, 6: 6 },
}
