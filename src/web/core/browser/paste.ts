import { word } from '../../words.ts'
import { notify } from '../notices.ts'

/** A browser cuts what is pasted to a field's `maxLength`, and says nothing. */
export function warnOfCutPastes(): void {
  document.addEventListener('paste', ({ target, clipboardData, defaultPrevented }) => {
    if (defaultPrevented || !(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return
    const { value, selectionStart, selectionEnd, maxLength: limit } = target
    const pasted = clipboardData?.getData('text').replaceAll('\r\n', '\n') ?? ''
    const length = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0)) + pasted.length
    if (limit >= 0 && length > limit) notify(word('ui.pasteCut', { limit, over: length - limit }), 'refusal')
  })
}
