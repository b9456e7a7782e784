import { own } from '../../../engine/data.ts'
import { isSuccess } from '../checks/resolution.ts'
import { addFatigue } from '../health/vitals.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { takeEffect } from './effects.ts'
import { master, reportEncounter, rollEncounter } from './encounters.ts'
import { type Cell, cells, cellsOf, type Direction, distance, isWet, terrainOf } from './map.ts'
import { addMark } from './marks.ts'
import { changeDream, rollMastery } from './points.ts'
import { findBearings, place, reportPlace, shift, trueCell } from './position.ts'
import type { Visit } from './state.ts'
import { endVisit } from './visit.ts'

export const wetDifficulty = 7

export function isFree({ halfDream }: Person): boolean {
  return halfDream.visit !== null && halfDream.encounter === null
}

/** The visit of a half-dream that nothing holds. */
export function freeVisit({ halfDream, name }: Person): Visit {
  if (!halfDream.visit) refuse('notDreaming', { name })
  return halfDream.encounter ? refuse('halfDreamHeld', { name }) : halfDream.visit
}

/** RDD-60: where a mastered ferryman or changer can take the half-dream. */
export function jumpsOf({ halfDream: { cell: here, visit } }: Person): Cell[] {
  const boon = visit?.boon
  if (!here || !boon || boon.kind === 'messenger') return []
  const within =
    boon.kind === 'changer' ? cellsOf(terrainOf(here)) : cells.filter((cell) => distance(here, cell) <= boon.strength)
  return within.filter((cell) => cell !== here)
}

/** RDD-59: what follows any encounter, on a cell where the half-dream is left free. */
export function settleOnCell(play: Play, person: Person): void {
  if (!isFree(person)) return
  const cell = trueCell(play, person)
  if (isWet(terrainOf(cell))) {
    const outcome = rollMastery(play, person, 'wet', wetDifficulty)
    if (outcome === 'total-failure') addMark(play, person, 'breath', 'RDD-59')
    if (!isSuccess(outcome)) {
      endVisit(play, person)
      return
    }
  }
  const reserve = own(person.halfDream.reserves, cell)
  if (!reserve) return
  findBearings(play, person)
  delete person.halfDream.reserves[cell]
  play.report({ type: 'reserveFired', who: person.id, rule: 'RDD-61' })
  endVisit(play, person)
  takeEffect(play, person, reserve)
}

/** RDD-58 */
export function ascend(play: Play, person: Person, hasty: boolean, moment: number): void {
  const { halfDream, id, name } = person
  const cost = hasty ? 2 : 1
  if (halfDream.visit) refuse('alreadyDreaming', { name })
  if (person.stunnedUntil > play.clock.now) refuse('cannotAct', { name })
  if (person.dreamPoints <= cost) refuse('tooFewToAscend', { name, needed: cost + 1 })
  play.report({ type: 'ascends', who: id, hasty, rule: 'RDD-58' })
  const waiting = halfDream.encounter
  trueCell(play, person)
  reportPlace(play, person)
  changeDream(play, person, -cost, 'RDD-58')
  addFatigue(play, person, 1)
  if (person.asleep) return
  halfDream.visit = { steppedAt: moment, hasty, boon: null }
  if (waiting) {
    reportEncounter(play, person, waiting)
    master(play, person, waiting)
  } else rollEncounter(play, person)
  settleOnCell(play, person)
}

/** RDD-58: in a fight a round has one step, unless it is that of an ascent at speed. */
export function mayStep({ steppedAt, hasty }: Visit, moment: number): boolean {
  return hasty || steppedAt !== moment
}

function takeStep(play: Play, person: Person, visit: Visit, moment: number): void {
  if (play.fightOf(person.id) && !mayStep(visit, moment)) refuse('oneStepARound')
  visit.hasty &&= visit.steppedAt === moment
  visit.steppedAt = moment
}

/** RDD-58, RDD-59. A lost half-dream can only be given a direction. */
export function moveHalfDream(
  play: Play,
  person: Person,
  to: { cell: Cell } | { direction: Direction },
  moment: number,
): void {
  const { halfDream, id } = person
  const visit = freeVisit(person)
  const isJump = 'cell' in to && jumpsOf(person).includes(to.cell)
  if (!isJump) takeStep(play, person, visit, moment)
  play.report({ type: 'dreamMoves', who: id, rule: 'RDD-58' })
  let isWalk = true
  if ('cell' in to) {
    if (halfDream.lost) refuse('halfDreamLost')
    if (!isJump && distance(trueCell(play, person), to.cell) !== 1) refuse('cellTooFar', { cell: to.cell })
    place(play, person, to.cell)
  } else isWalk = shift(play, person, to.direction)
  visit.boon = null
  reportPlace(play, person)
  if (isWalk && (halfDream.lost === 'city' || halfDream.lost === 'sanctuary')) findBearings(play, person)
  addFatigue(play, person, 1)
  if (!isJump && isFree(person)) rollEncounter(play, person)
  settleOnCell(play, person)
}

/** RDD-60: another try at what holds the half-dream. The cell is dealt with once it lets go. */
export function struggle(play: Play, person: Person, moment: number): void {
  const { visit, encounter } = person.halfDream
  if (!visit || !encounter) refuse('notHeld', { name: person.name })
  takeStep(play, person, visit, moment)
  play.report({ type: 'struggles', who: person.id, rule: 'RDD-60' })
  reportEncounter(play, person, encounter)
  addFatigue(play, person, 1)
  if (person.halfDream.visit) master(play, person, encounter)
  settleOnCell(play, person)
}
