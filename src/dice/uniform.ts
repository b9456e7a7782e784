import { refuse } from './error.ts'

const WORDS = 2 ** 32

/** Turns unsigned 32-bit words into a face from 1 to `sides`, each exactly as likely. */
export function uniformFace(nextWord: () => number, sides: number): number {
  if (!Number.isInteger(sides) || sides < 1 || sides > WORDS) refuse('dice.impossibleDie', { sides: String(sides) })
  // Each face owns a run of words of the same length; the few words left over are drawn again.
  const run = Math.floor(WORDS / sides)
  for (;;) {
    const face = Math.floor(nextWord() / run) + 1
    if (face <= sides) return face
  }
}
