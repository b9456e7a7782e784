import { Refusal } from '../engine/words/label.ts'
import { isDiskFailure } from '../store/database.ts'
import type { Key } from './words.ts'

/** Where faults of the program go. It is never handed a request, so never a token. */
export type Report = (fault: unknown) => void

/** What to tell the sender of something that threw. */
export function refusalFor(thrown: unknown, report: Report): Refusal {
  if (thrown instanceof Refusal) return thrown
  report(thrown)
  return new Refusal((isDiskFailure(thrown) ? 'refusal.notSaved' : 'refusal.internal') satisfies Key)
}
