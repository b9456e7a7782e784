import { type RefObject, useEffect, useRef } from 'react'

/** A panel takes the focus as it opens, and gives it back. The keyboard would otherwise cross all that lies before it. */
export function usePanelFocus(): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null)
  useEffect(() => {
    const opener = document.activeElement
    panel.current?.focus()
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true })
    }
  }, [])
  return panel
}
