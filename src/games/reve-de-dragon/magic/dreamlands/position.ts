import { own } from '../../../../engine/data.ts'
import { d } from '../../../../engine/play.ts'
import type { Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { voidCells } from '../marks/mark-effects.ts'
import { cellName } from './cell-names.ts'
import { type Cell, cells, cellsOf, type Direction, terrainOf, towards } from './map.ts'

export function randomCell(play: Play, person: Person, among: readonly Cell[]): Cell {
  const spec = { by: person.id, for: 'cell', rule: 'RDD-59', secret: true, automatic: true, minor: true }
  return among[play.roll(d(among.length), spec) - 1] as Cell
}

export function place(play: Play, person: Person, cell: Cell, isLost = person.halfDream.lost !== null): void {
  const { halfDream, id } = person
  if (isLost) play.world.lost[id] = cell
  else if (halfDream.lost) delete play.world.lost[id]
  halfDream.cell = isLost ? null : cell
  halfDream.lost = isLost ? terrainOf(cell) : null
}

/** Where the half-dream truly stands. A new one, or one that came lost from another campaign, is placed now. */
export function trueCell(play: Play, person: Person): Cell {
  const { cell, lost } = person.halfDream
  const known = lost ? own(play.world.lost, person.id) : cell
  if (known) return known
  const drawn = randomCell(play, person, lost ? cellsOf(lost) : cells)
  place(play, person, drawn)
  return drawn
}

/** Tells the dreamer where they are, as far as they can know. */
export function reportPlace(play: Play, person: Person): void {
  const { lost } = person.halfDream
  const where = lost
    ? word('dream.somewhere', { terrain: word(`terrain.${lost}`) })
    : cellName(play, trueCell(play, person))
  play.report({ type: 'reached', who: person.id, where, rule: 'RDD-59' })
}

/** RDD-59: the half-dream lands anywhere but in a void, and is lost. */
function stray(play: Play, person: Person): void {
  const voids = voidCells(person)
  const firm = cells.filter((cell) => !voids.includes(cell))
  play.report({ type: 'strayed', who: person.id, rule: 'RDD-59' })
  place(play, person, randomCell(play, person, firm.length > 0 ? firm : cells), true)
}

/** RDD-73: entering a void is leaving the map. False if it did. */
export function enter(play: Play, person: Person, cell: Cell | undefined): boolean {
  const isFirm = cell !== undefined && !voidCells(person).includes(cell)
  if (isFirm) place(play, person, cell)
  else stray(play, person)
  return isFirm
}

/** RDD-59: false if it left the map. */
export function shift(play: Play, person: Person, direction: Direction): boolean {
  return enter(play, person, towards(trueCell(play, person), direction))
}

export function findBearings(play: Play, person: Person): void {
  if (!person.halfDream.lost) return
  const cell = trueCell(play, person)
  place(play, person, cell, false)
  play.report({ type: 'bearingsFound', who: person.id, where: cellName(play, cell), rule: 'RDD-59' })
}
