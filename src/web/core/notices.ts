import { type Label, Refusal } from '../../engine/words/label.ts'
import { word } from '../words.ts'
import { Signal } from './browser/signal.ts'
import { topmostDialog } from './browser/visible.ts'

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

/** `count` or `routine.pace`, as opposed to a place that the table has worded. */
const argumentPath = /^[a-z]\w*(\.[\w-]+)*$/
/** Their wording lists ids. */
const technicalCauses = ['invalid.notAmong', 'invalid.unknownField']

/** Rewords the refusal of an argument with the label of its field, or with no name at all. Any other stays as it is. */
export function withFieldLabel(reason: Label, labelOf: (name: string) => string | undefined): Label {
  if (!('key' in reason) || !['refusal.invalid', 'refusal.invalidWhole'].includes(reason.key)) return reason
  const { place = { text: 'form' }, cause: given } = reason.params as { place?: Label; cause: Label }
  if (!('text' in place) || !argumentPath.test(place.text)) return reason
  const cause = 'key' in given && technicalCauses.includes(given.key) ? word('invalid.other') : given
  const path = place.text.split('.')
  // `party.0` is in the field `party`.
  const label = path.map((_, cut) => labelOf(path.slice(0, path.length - cut).join('.'))).find(Boolean)
  return label ? word('refusal.invalid', { place: label, cause }) : word('ui.form.refused', { cause })
}

/** Of the field that fills in this argument, in the topmost form. */
function labelOnScreen(name: string): string | undefined {
  const scope = topmostDialog() ?? document
  return scope.querySelector<HTMLElement>(`[data-name="${CSS.escape(name)}"]`)?.dataset.label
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

/** The same as `attempt`, for a command: the names of its arguments mean nothing to a user. */
export async function attemptCommand(send: () => Promise<void>): Promise<boolean> {
  try {
    await send()
    clearRefusal()
    return true
  } catch (thrown) {
    notify(withFieldLabel(reasonOf(thrown), labelOnScreen), 'refusal')
    return false
  }
}
