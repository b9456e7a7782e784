/** A double tap is over by then, and nobody has read what has just appeared. */
const settlingMs = 400
/** However long the table takes to answer. */
const longestMs = 2000
/** A key that presses a button again this soon has bounced. */
const bounceMs = 300

/** These set a value, and are meant to be tapped in a row. */
const repeatable = 'input, label, select, .number *'

/** The click that is being handled. */
let current: MouseEvent | undefined
let lastKey: { shortcut: string; at: number } | undefined

function shortcutOf({ target, detail }: MouseEvent): string | undefined {
  const shortcut = detail === 0 && target instanceof Element ? target.getAttribute('aria-keyshortcuts') : null
  // Ctrl+Z is held down and pressed again on purpose.
  return shortcut?.length === 1 ? shortcut : undefined
}

export function listenForTaps(): void {
  function note(event: MouseEvent): void {
    if (lastKey && lastKey.shortcut === shortcutOf(event) && event.timeStamp - lastKey.at < bounceMs) {
      event.stopPropagation()
      return
    }
    current = event
    setTimeout(() => {
      if (current === event) current = undefined
    })
  }
  document.addEventListener('click', note, { capture: true })
}

function coverIn(parent: Element, { clientX, clientY }: MouseEvent): HTMLElement {
  const cover = parent.appendChild(document.createElement('div'))
  cover.className = 'tap-cover'
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` })
  // Whatever has the focus keeps it.
  cover.addEventListener('mousedown', (event) => event.preventDefault())
  return cover
}

/**
 * Covers the spot whose tap has sent this command until just after the answer, so that a second tap there hits
 * neither the same button nor what has taken its place. The rest of the screen stays live.
 * `table.send` calls it. So must a button that waits for something before it sends, since its tap is over by then.
 */
export function absorbSecondTap<T>(answered: Promise<T>): Promise<T> {
  const tap = current
  if (!tap) return answered
  const shortcut = shortcutOf(tap)
  lastKey = shortcut === undefined ? undefined : { shortcut, at: tap.timeStamp }
  if (tap.detail === 0 || (tap.target as Element).matches(repeatable)) return answered
  // An open dialog lies above the page, and may close in between.
  const covers = [document.body, ...document.querySelectorAll('dialog[open]')].map((parent) => coverIn(parent, tap))
  const lift = (): void => {
    for (const cover of covers) cover.remove()
  }
  setTimeout(lift, longestMs)
  void answered.then(() => setTimeout(lift, settlingMs))
  return answered
}
