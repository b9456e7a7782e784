import type { ReactNode } from 'react'

// Each expression has a shape as well as a colour: disc, square, triangle, diamond, triangle down, cross.
const shapes = [
  'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'm-3.5-3.5h7v7h-7z',
  'm0-5l5 8.5h-10z',
  'm0-5l5 5l-5 5l-5-5z',
  'm0 5l5-8.5h-10z',
  'm-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z',
]

export function shapeAt(index: number, x: number, y: number): string {
  return `M${x} ${y}${shapes[index]}`
}

export function Marker({ index }: { index: number }): ReactNode {
  return (
    <svg className={`odds-marker odds-series-${index}`} viewBox="-6 -6 12 12" aria-hidden="true">
      <path d={shapeAt(index, 0, 0)} />
    </svg>
  )
}
