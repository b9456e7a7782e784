import type { Mark } from './marks.ts'

/** Browsers take seconds to insert a long text as if it were typed. */
export const longestTyped = 5000

/** A short change goes through the browser's own command, so that Ctrl+Z takes it back. */
export function rewrite(area: HTMLTextAreaElement, mark: Mark): void {
  const { from, to, text, select } = mark({ value: area.value, start: area.selectionStart, end: area.selectionEnd })
  area.focus()
  area.setSelectionRange(from, to)
  const mayType = document.activeElement === area && text.length <= longestTyped
  if (!mayType || !document.execCommand('insertText', false, text)) {
    area.setRangeText(text, from, to, 'end')
    area.dispatchEvent(new Event('input', { bubbles: true }))
  }
  if (select) area.setSelectionRange(from + select[0], from + select[1])
}
