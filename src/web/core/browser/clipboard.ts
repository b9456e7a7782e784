import { word } from '../../words.ts'
import { notify } from '../notices.ts'
import { topmostDialog } from './visible.ts'

/** The clipboard API is missing over plain HTTP, which is how phones reach a home server. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' })
  // Outside the topmost dialog nothing can be selected.
  const parent = topmostDialog() ?? document.body
  parent.append(area)
  area.select()
  const isCopied = document.execCommand('copy')
  area.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return isCopied
}

export async function copy(text: string): Promise<void> {
  let isCopied = true
  try {
    await navigator.clipboard.writeText(text)
  } catch {
    isCopied = copyBySelection(text)
  }
  notify(word(isCopied ? 'ui.copied' : 'ui.notCopied'), isCopied ? 'done' : 'refusal')
}
