import { Refusal } from '../engine/words/label.ts'
import { isDamage, isDiskFailure } from '../store/database/faults.ts'
import type { Key } from './words.ts'

/** Where faults of the program go. It is never handed a request, so never a token. */
export type Report = (fault: unknown) => void

/** What to tell the sender of something that threw. */
export function refusalFor(thrown: unknown, report: Report): Refusal {
  if (thrown instanceof Refusal) return thrown
  report(thrown)
  return new Refusal(keyFor(thrown))
}

function keyFor(thrown: unknown): Key {
  if (!isDiskFailure(thrown)) return 'refusal.internal'
  if (isDamage(thrown)) return 'refusal.dataDamaged'
  return thrown.code === 'SQLITE_READONLY' ? 'refusal.readOnlyDisk' : 'refusal.notSaved'
}
