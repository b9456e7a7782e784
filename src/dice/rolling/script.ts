import { refuse } from '../error.ts'
import type { DieSource } from './sources.ts'

/** Refuses a face that the die drawn in place `index` (from 1) does not have. */
export function checkFace(face: number, lowest: number, highest: number, index: number): number {
  if (Number.isInteger(face) && face >= lowest && face <= highest) return face
  return refuse('dice.impossibleFace', { index, face: Number.isFinite(face) ? face : String(face), lowest, highest })
}

/** Reads a list of faces in order. It takes a range, not a number of sides, since Fudge dice start at -1. */
export function readScript(faces: readonly number[]): {
  next(lowest: number, highest: number): number
  finish(): void
} {
  let used = 0
  return {
    next(lowest, highest) {
      const face = faces[used]
      if (face === undefined) refuse('dice.missingFace', { index: used + 1, lowest, highest })
      checkFace(face, lowest, highest, used + 1)
      used++
      return face
    },
    finish() {
      if (used >= faces.length) return
      refuse('dice.unusedFaces', { count: faces.length - used, faces: faces.slice(used).join(', ') })
    },
  }
}

/** Dice read from a list. `finish` refuses a list with faces left over. */
export function scriptedDice(faces: readonly number[]): { source: DieSource; finish(): void } {
  const script = readScript(faces)
  return { source: (sides) => script.next(1, sides), finish: script.finish }
}
