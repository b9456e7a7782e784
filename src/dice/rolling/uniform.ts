import { refuse } from '../error.ts'

const WORDS = 2 ** 32

/** Each face owns a run of words of the same length; the few words left over are drawn again. */
function runOf(sides: number): number {
  if (!Number.isInteger(sides) || sides < 1 || sides > WORDS) refuse('dice.impossibleDie', { sides: String(sides) })
  return Math.floor(WORDS / sides)
}

const usualRuns = Float64Array.from({ length: 101 }, (_, sides) => sides && runOf(sides))

/** Turns unsigned 32-bit words into a face from 1 to `sides`, each exactly as likely. */
export function uniformFace(nextWord: () => number, sides: number): number {
  const run = usualRuns[sides] || runOf(sides)
  for (;;) {
    const face = Math.floor(nextWord() / run) + 1
    if (face <= sides) return face
  }
}
