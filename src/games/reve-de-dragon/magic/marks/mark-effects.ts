// RDD-73: what a dreamer's marks come to, for the rules and for the map.
import type { Id } from '../../../../engine/state.ts'
import type { Person } from '../../sheet/sheet.ts'
import { type Cell, cells, isWet, type Terrain, terrainOf } from '../dreamlands/map.ts'
import type { Mark } from '../state.ts'
import type { Acts, Zone } from './acts.ts'

function isWholeMap(zone: Zone): boolean {
  return zone.terrains.length === 0 && zone.cells.length === 0
}

export function cellsIn(zone: Zone | undefined): Cell[] {
  if (!zone || isWholeMap(zone)) return cells
  return cells.filter((cell) => zone.terrains.includes(terrainOf(cell)) || zone.cells.includes(cell))
}

export function actsOnCells(acts: Acts | undefined): boolean {
  if (!acts) return false
  const { water, quest, jump, reserve, encounter, cost } = acts
  return Boolean(water || acts.void || quest || jump || reserve || encounter?.is === 'gift' || cost?.on === 'toll')
}

/** How its cells are to be picked, if they have not been yet. */
export function pendingPick({ acts, cells }: Mark): NonNullable<Acts['where']>['pick'] | undefined {
  const pick = acts?.where?.pick
  return cells || pick === 'all' || !actsOnCells(acts) ? undefined : pick
}

export function cellsOfMark(mark: Mark): Cell[] {
  return mark.cells ?? (actsOnCells(mark.acts) && !pendingPick(mark) ? cellsIn(mark.acts?.where) : [])
}

export function marksOn({ marks }: Person, cell: Cell): [Id, Mark][] {
  return Object.entries(marks).filter(([, mark]) => cellsOfMark(mark).includes(cell))
}

function actsOn(person: Person, cell: Cell): Acts[] {
  return marksOn(person, cell).flatMap(([, { acts }]) => acts ?? [])
}

function actsOf({ marks }: Person): Acts[] {
  return Object.values(marks).flatMap(({ acts }) => acts ?? [])
}

/** Where marks disagree, a cell that was made safe stays so; otherwise the hardest holds. */
export function wetChecks(person: Person, cell: Cell): number {
  const stated = actsOn(person, cell).flatMap(({ water }) => (water && !water.onceMastered ? water.checks : []))
  if (stated.length === 0) return isWet(terrainOf(cell)) ? 1 : 0
  return stated.includes(0) ? 0 : Math.max(...stated)
}

export function voidCells({ marks }: Person): Cell[] {
  return Object.values(marks).flatMap((mark) => (mark.acts?.void ? cellsOfMark(mark) : []))
}

/** The quest that bars this, if any. One that bars reserves bars casting too. */
export function barOn({ marks }: Person, what: 'casting' | 'reserves'): Mark | undefined {
  return Object.values(marks).find(({ acts }) => acts?.quest?.bars === what || acts?.quest?.bars === 'reserves')
}

function leadsFrom(from: Zone | undefined, cell: Cell | null, terrain: Terrain): boolean {
  return !from || isWholeMap(from) || from.terrains.includes(terrain) || (cell !== null && from.cells.includes(cell))
}

/** Where marks lead from here. A lost half-dream goes by its terrain alone, which is all that it knows. */
export function markJumps({ marks, halfDream: { cell, lost } }: Person): Cell[] {
  const terrain = lost ?? (cell && terrainOf(cell))
  if (!terrain) return []
  return Object.values(marks)
    .flatMap((mark) => (mark.acts?.jump && leadsFrom(mark.acts.from, cell, terrain) ? cellsOfMark(mark) : []))
    .filter((each) => each !== cell)
}

export function reservesWait(person: Person, cell: Cell): boolean {
  return actsOn(person, cell).some(({ reserve }) => reserve)
}

export function holdsManyReserves(person: Person, cell: Cell): boolean {
  return actsOn(person, cell).some(({ reserve }) => reserve === 'many')
}

function added(all: Acts[], kind: 'cost' | 'dream', on: string): number {
  return all.reduce((total, { [kind]: effect }) => total + (effect?.on === on ? effect.amount : 0), 0)
}

/** RDD-58 */
export function ascentCost(person: Person, hasty: boolean): number {
  const acts = actsOf(person)
  return Math.max(0, 1 + added(acts, 'cost', 'ascent') + (hasty ? 1 + added(acts, 'cost', 'haste') : 0))
}

/** RDD-58, RDD-60: of an ascent, a move or a struggle. */
export function stepFatigue(person: Person): number {
  return Math.max(0, 1 + added(actsOf(person), 'cost', 'fatigue'))
}

export function tollOn(person: Person, cell: Cell): number {
  return Math.max(0, added(actsOn(person, cell), 'cost', 'toll'))
}

/** RDD-60: the most that a lost threshold point can come back to. */
export function thresholdCeiling(person: Person): number {
  const { dream } = person.characteristics
  return Math.min(2 * dream, dream + added(actsOf(person), 'dream', 'threshold'))
}

/** RDD-62: for each hour of sleep. */
export function recoveryRolls(person: Person): number {
  return Math.max(1, ...actsOf(person).map(({ dream }) => (dream?.on === 'rolls' ? dream.amount : 1)))
}
