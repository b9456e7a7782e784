import { type Label, Refusal, word } from '../engine/words/label.ts'
import { isDiskFailure } from '../store/database.ts'

/** Where faults of the program go. It is never handed a request, so never a token. */
export type Report = (fault: unknown) => void

/** What to tell the sender of something that threw. */
export function reasonFor(thrown: unknown, report: Report): Label {
  if (thrown instanceof Refusal) return thrown.reason
  report(thrown)
  return word(isDiskFailure(thrown) ? 'refusal.notSaved' : 'refusal.internal')
}
