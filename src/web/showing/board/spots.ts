import { clamp } from '../../../engine/data.ts'
import type { Spot } from '../../../table/showing/shown.ts'

/** Kept on the picture. */
export function within({ x, y }: Spot): Spot {
  const share = (value: number): number => Math.round(clamp(value, 0, 1) * 10_000) / 10_000
  return { x: share(x), y: share(y) }
}

/** The spot of a picture that lies under this point of the window, whatever the zoom. */
export function spotAt(picture: Element, { clientX, clientY }: { clientX: number; clientY: number }): Spot {
  const { left, top, width, height } = picture.getBoundingClientRect()
  return within({ x: (clientX - left) / width, y: (clientY - top) / height })
}

export function placedAt({ x, y }: Spot): { left: string; top: string } {
  return { left: `${x * 100}%`, top: `${y * 100}%` }
}
