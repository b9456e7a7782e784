import { type RefObject, useEffect } from 'react'

/** Scrolls as little as it takes for a cell and the six around it to clear the selection's panel. */
function reveal(cell: Element, pane: Element): void {
  const { top, bottom, height } = cell.getBoundingClientRect()
  const room = pane.getBoundingClientRect()
  const panel = pane.querySelector('.rdd-selection')
  const covered = panel && getComputedStyle(panel).position === 'sticky' ? panel.clientHeight + 24 : 0
  const [above, below] = [room.top - (top - height), bottom + height - (room.bottom - covered)]
  if (above > 0 || below > 0) pane.scrollBy(0, above > 0 ? -above : Math.min(below, -above))
}

/** On a phone, prompts and results take their room from the map's. They must not hide where the half-dream is. */
export function useInSight(map: RefObject<Element | null>, cell: string | null): void {
  useEffect(() => {
    const [drawn, pane] = [map.current?.querySelector(`[data-cell="${cell}"]`), map.current?.closest('.narrow .pane')]
    if (!drawn || !pane) return
    const sizes = new ResizeObserver(() => reveal(drawn, pane))
    sizes.observe(pane)
    return () => sizes.disconnect()
  }, [map, cell])
}
