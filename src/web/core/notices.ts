import { type Label, Refusal } from '../../engine/words/label.ts'
import { word } from '../words.ts'
import { Signal } from './browser/signal.ts'

export interface Notice {
  label: Label
  kind: 'done' | 'refusal'
  takeBack?(): unknown
}

export const notice = new Signal<Notice | undefined>(undefined)

export function notify(label: Label, kind: Notice['kind'] = 'done'): void {
  notice.set({ label, kind })
}

/** Says that something typed is gone, with a button that brings it back. */
export function offerBack(label: Label, takeBack: () => unknown): void {
  notice.set({ label, kind: 'done', takeBack })
}

/** A refusal is stale once the next try goes through. */
export function clearRefusal(): void {
  if (notice.get()?.kind === 'refusal') notice.set(undefined)
}

export function reasonOf(thrown: unknown): Label {
  if (thrown instanceof Refusal) return thrown.reason
  console.error(thrown)
  return word('ui.fault')
}

/** Does the work, and says why if it was refused. True if it went through. */
export async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work()
    return true
  } catch (thrown) {
    notify(reasonOf(thrown), 'refusal')
    return false
  }
}
