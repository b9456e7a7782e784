import { keysOf, own } from '../../../../engine/data.ts'

// biome-ignore format: a table reads best in rows
const codes = {
  Ci: 'city', Sa: 'sanctuary', Pl: 'plains', Po: 'bridge', Co: 'hills', Fo: 'forest', Mo: 'mountains',
  De: 'desert', Fl: 'river', La: 'lake', Ma: 'marsh', Go: 'chasm', Ne: 'necropolis', Ds: 'wasteland',
} as const
export type Terrain = (typeof codes)[keyof typeof codes]
export const terrains = Object.values(codes)

/** RDD-59. Columns run from A to M; B, D, F, H, J and L sit half a cell lower, and have no row 15. */
const rows = [
  'Ci Pl Ne Fl Mo Ci Ds La Pl Mo Ci Fl Ci',
  'De Co Ma Ci Pl La Ma Co Fo De Fo Fl Ne',
  'Ds Pl Fl Go Fo Fl Go Fo Mo Ci Pl La Mo',
  'Fo Mo Po La Pl Fl Sa Pl Pl Co Po Sa Go',
  'Pl Co Ma Fl Mo Ci Po De Ds Ma Fl Co Ci',
  'Ne Fo Ci Fl Sa Fl Ma Mo Ne La Ds Fo Ds',
  'Pl Ma Fl Pl Fo Fl Ci Go Pl Fl Ci Go De',
  'Go Fl Fo Ci Pl La Pl Fo Fl Mo De Mo Pl',
  'Co La Mo Po Fl Pl Ds Co Fl Ma Sa Co Ne',
  'Sa Mo Ma Fl Go Ma Ci Pl La Fl Pl De Fo',
  'Ds Ci Po Ds La Ci Fl Fl Po Pl Ci Co Ci',
  'Pl Fl La Co Mo Ne Pl Co Go Ci Ds Pl Co',
  'Fl Go De Ci Pl Fo Pl Ds Mo Go Fo Mo Pl',
  'Co Ne Fo Sa Mo Pl De Pl Ci De Ne Pl Ds',
  'Ci -- Pl -- Fo -- Pl -- Mo -- Co -- Ci',
]

export const columns = [...'ABCDEFGHIJKLM']

/** A column's letter and a row's number: `C4`. */
export type Cell = string

const terrainByCell = new Map<Cell, Terrain>(
  rows.flatMap((row, index) =>
    row.split(' ').flatMap((code, column) => {
      const terrain = own(codes, code)
      return terrain ? [[`${columns[column]}${index + 1}`, terrain] as const] : []
    }),
  ),
)

export const cells = [...terrainByCell.keys()]

export function isCell(text: string): boolean {
  return terrainByCell.has(text)
}

export function terrainOf(cell: Cell): Terrain {
  return terrainByCell.get(cell) as Terrain
}

export function cellsOf(terrain: Terrain): Cell[] {
  return cells.filter((cell) => terrainOf(cell) === terrain)
}

export function isWet(terrain: Terrain): boolean {
  return terrain === 'river' || terrain === 'lake' || terrain === 'marsh'
}

/** In columns across and half cells down, from A1. */
export function placeOf(cell: Cell): { x: number; y: number } {
  const x = columns.indexOf(cell.charAt(0))
  return { x, y: 2 * (Number(cell.slice(1)) - 1) + (x % 2) }
}

// biome-ignore format: a table reads best in rows
const headings = {
  north: [0, -2], northEast: [1, -1], southEast: [1, 1], south: [0, 2], southWest: [-1, 1], northWest: [-1, -1],
} as const
export type Direction = keyof typeof headings
export const directions = keysOf(headings)

/** Nothing, past the edge of the map. */
export function towards(cell: Cell, direction: Direction): Cell | undefined {
  const { x, y } = placeOf(cell)
  const [across, down] = headings[direction]
  const next = `${columns[x + across]}${Math.floor((y + down) / 2) + 1}`
  return isCell(next) ? next : undefined
}

/** In moves of one cell. */
export function distance(from: Cell, to: Cell): number {
  const [a, b] = [placeOf(from), placeOf(to)]
  const across = Math.abs(a.x - b.x)
  return across + Math.max(0, Math.abs(a.y - b.y) - across) / 2
}
