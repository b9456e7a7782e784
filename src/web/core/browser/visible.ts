/** Not `checkVisibility`, which iPhones lack before iOS 17.4. What a closed `<details>` holds may still have a box. */
export function isVisible(element: Element): boolean {
  return element.getClientRects().length > 0 && !element.closest('details:not([open]) > :not(summary)')
}

/** It covers the page, and takes its keys. */
export function topmostDialog(): Element | undefined {
  return [...document.querySelectorAll('dialog[open]')].at(-1)
}
