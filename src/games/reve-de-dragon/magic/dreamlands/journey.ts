import { addFatigue } from '../../health/vitals.ts'
import type { Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'
import { ascentCost, markJumps, stepFatigue } from '../marks/mark-effects.ts'
import { changeDream } from '../points.ts'
import type { Visit } from '../state.ts'
import { revealSigns } from '../study/signs.ts'
import { settleOnCell } from './arrival.ts'
import { master, reportEncounter, rollEncounter } from './encounters.ts'
import { type Cell, cells, cellsOf, type Direction, distance, terrainOf } from './map.ts'
import { enter, findBearings, place, reportPlace, shift, trueCell } from './position.ts'
import { isFree } from './visit.ts'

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

/** RDD-58 */
export function ascend(play: Play, person: Person, hasty: boolean, moment: number): void {
  const { halfDream, id, name } = person
  const cost = ascentCost(person, hasty)
  if (halfDream.visit) refuse('alreadyDreaming', { name })
  if (person.stunnedUntil > play.clock.now) refuse('cannotAct', { name })
  if (person.dreamPoints <= cost) refuse('tooFewToAscend', { name, needed: cost + 1 })
  play.report({ type: 'ascends', who: id, hasty, rule: 'RDD-58' })
  const waiting = halfDream.encounter
  enter(play, person, trueCell(play, person))
  reportPlace(play, person)
  changeDream(play, person, -cost, 'RDD-58')
  addFatigue(play, person, stepFatigue(person))
  if (person.asleep) return
  halfDream.visit = { steppedAt: moment, hasty, boon: null }
  revealSigns(play, person)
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

/** RDD-58, RDD-59. A lost half-dream can only be given a direction, or a cell to which a mark leads. */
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
  if ('cell' in to && !isJump && !markJumps(person).includes(to.cell)) {
    if (halfDream.lost) refuse('halfDreamLost')
    if (distance(trueCell(play, person), to.cell) !== 1) refuse('cellTooFar', { cell: to.cell })
  }
  if ('cell' in to && halfDream.lost) place(play, person, to.cell, false)
  const isWalk = 'cell' in to ? enter(play, person, to.cell) : shift(play, person, to.direction)
  visit.boon = null
  reportPlace(play, person)
  if (isWalk && (halfDream.lost === 'city' || halfDream.lost === 'sanctuary')) findBearings(play, person)
  addFatigue(play, person, stepFatigue(person))
  revealSigns(play, person)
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
  addFatigue(play, person, stepFatigue(person))
  if (person.halfDream.visit) master(play, person, encounter)
  settleOnCell(play, person)
}
