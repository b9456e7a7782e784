import { isVisible, topmostDialog } from './visible.ts'

function nameOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Digits go by their place: on a French keyboard they would need Shift.
  const digit = /^Digit(\d)$/.exec(code)?.[1]
  const held = [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', shiftKey && !digit && 'Shift']
  return [...held, digit ?? key.toUpperCase()].filter(Boolean).join('+')
}

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=radio], [type=checkbox])')
}

/** A key presses the first button that names it in `aria-keyshortcuts`: there is no other list to keep. */
export function listenForShortcuts(): void {
  document.addEventListener('keydown', (event) => {
    // A browser that fills in a form sends events with no key.
    if (event.repeat || !event.key) return
    const name = nameOf(event)
    if (isTyping(event.target) && name !== 'Control+K') return
    const scope = topmostDialog() ?? document
    const button = scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(name)}"]:not(:disabled)`)
    if (!button || !isVisible(button)) return
    event.preventDefault()
    button.click()
  })
}
