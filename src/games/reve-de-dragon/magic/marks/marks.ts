// RDD-73, RDD-74: a mark's life, from the moment that it is due to its end.

import { best, own } from '../../../../engine/data.ts'
import { d } from '../../../../engine/play.ts'
import { requireEntry } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import type { RuleId } from '../../reference/origins.ts'
import type { Person } from '../../sheet/sheet.ts'
import { DAY } from '../../time/calendar.ts'
import type { Play } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import { cellName } from '../dreamlands/cell-names.ts'
import { type Cell, distance, type Terrain, terrainOf } from '../dreamlands/map.ts'
import { randomCell, trueCell } from '../dreamlands/position.ts'
import { draconicDie } from '../points.ts'
import { type Mark, type MarkKind, markSchema } from '../state.ts'
import { cellsIn, pendingPick } from './mark-effects.ts'
import { type MarkEntry, markKindName, markLists, markName } from './mark-lists.ts'

const realDice = [4, 6, 8, 10, 12, 20, 100]

export function endMark(play: Play, person: Person, id: Id): void {
  const mark = own(person.marks, id)
  if (!mark) return
  play.report({ type: 'markEnded', who: person.id, name: markName(mark), rule: 'RDD-73' })
  removeMark(play, person, id)
}

/** Takes back what it had added to the threshold. */
export function removeMark(play: Play, person: Person, id: Id): void {
  const { acts, raised = acts?.dream?.on === 'threshold' ? acts.dream.amount : 0 } = own(person.marks, id) ?? {}
  moveThreshold(play, person, -Math.min(raised, person.dreamThreshold))
  delete person.marks[id]
}

function moveThreshold(play: Play, person: Person, change: number): void {
  if (change === 0) return
  person.dreamThreshold += change
  play.report({ type: 'thresholdMoved', who: person.id, change, rule: 'RDD-73' })
}

export function placeMark(play: Play, person: Person, mark: Mark, cell: Cell): void {
  mark.cells = [cell]
  play.report({ type: 'markPlaced', who: person.id, name: markName(mark), where: cellName(play, cell), rule: 'RDD-73' })
}

function placeOnTerrain(play: Play, person: Person, mark: Mark, among: Cell[]): void {
  const listed = mark.acts?.where?.terrains ?? []
  const terrains = [...new Set([...listed, ...among.map(terrainOf)])]
  const spec = { by: person.id, for: 'terrain', rule: 'RDD-73', automatic: true, minor: true }
  const face = play.roll(d(terrains.length), spec)
  const terrain = terrains[face - 1] as Terrain
  const quest = mark.acts?.quest
  if (quest?.otherDifficulty !== undefined && face > 1) quest.difficulty = quest.otherDifficulty
  mark.cells = among.filter((cell) => terrainOf(cell) === terrain)
  const where = word(`terrain.${terrain}`)
  play.report({ type: 'markPlaced', who: person.id, name: markName(mark), where, rule: 'RDD-73' })
}

function drawCells(play: Play, person: Person, mark: Mark): void {
  const among = cellsIn(mark.acts?.where)
  const pick = pendingPick(mark)
  if (pick === 'randomCell') placeMark(play, person, mark, randomCell(play, person, among))
  if (pick === 'randomTerrain') placeOnTerrain(play, person, mark, among)
  if (pick === 'nearestReserve') {
    const nearest = nearestReserve(play, person) ?? refuse('noReserveToSeek', { name: person.name })
    placeMark(play, person, mark, nearest)
  }
  if (mark.acts?.void !== 'losesReserves') return
  for (const cell of (mark.cells ?? (pick ? [] : among)).filter((each) => own(person.halfDream.reserves, each))) {
    delete person.halfDream.reserves[cell]
    play.report({ type: 'reserveLost', who: person.id, where: cellName(play, cell), rule: 'RDD-73' })
  }
}

export function nearestReserve(play: Play, person: Person): Cell | undefined {
  const reserves = Object.keys(person.halfDream.reserves)
  return reserves.length > 0 ? best(reserves, (cell) => -distance(trueCell(play, person), cell)) : undefined
}

/** Whether it came without the dice that giving it rolls, as from another tool. */
export function awaitsDice(mark: Mark): boolean {
  const pick = pendingPick(mark)
  const isUndated = mark.draconicDays && mark.until === undefined
  return Boolean((pick && pick !== 'chosen') || isUndated || mark.acts?.encounter?.draconicCount)
}

/** RDD-73: its cells, its duration and its count. A draconic die of 0 ends it at once. */
export function fixMark(play: Play, person: Person, id: Id, mark: Mark): void {
  const encounter = mark.acts?.encounter
  if (mark.until === undefined && (mark.days || mark.draconicDays)) {
    const days = (mark.days ?? 0) + (mark.draconicDays ? draconicDie(play, person, 'RDD-73') : 0)
    mark.until = play.clock.now + days * DAY
    play.report({ type: 'markLasts', who: person.id, days, rule: 'RDD-73' })
  }
  if (encounter?.draconicCount) {
    encounter.count = draconicDie(play, person, 'RDD-73')
    encounter.draconicCount = false
  }
  if (mark.until === play.clock.now || (encounter?.is === 'bad' && encounter.count === 0)) endMark(play, person, id)
  else drawCells(play, person, mark)
}

/** Puts an entry of the list on the sheet, under this id. Players are not sent the list, so the sheet takes a copy. */
export function giveMark(play: Play, person: Person, id: Id, kind: MarkKind, entryId: Id): void {
  const entry = requireEntry(play, markLists[kind], entryId)
  const { name = null, frequency: _, dreamersOnly: _only, fixedIdea: _idea, ...figures } = entry
  const effect = figures.effect || (own(play.content[kind], entryId)?.description ?? '')
  const mark = markSchema.parse({ ...figures, kind, name, effect, ...(name === null && { ours: entryId }) })
  const told = { who: person.id, mark: markKindName(mark), name: name ?? markName(mark) }
  play.report({ type: 'markNamed', ...told, rule: 'RDD-60' })
  if (pendingPick(mark) === 'nearestReserve' && Object.keys(person.halfDream.reserves).length === 0) {
    play.report({ type: 'noReserveToSeek', who: person.id, rule: 'RDD-73' })
    person.marks[id] = markSchema.parse({ kind: 'tail' })
    drawMark(play, person, id, ({ fixedIdea, shadow, acts }) => Boolean(fixedIdea && !shadow && !acts?.where))
    return
  }
  person.marks[id] = mark
  if (mark.acts?.dream?.on === 'threshold') {
    const room = Math.max(0, 2 * person.characteristics.dream - person.dreamThreshold)
    mark.raised = Math.min(mark.acts.dream.amount, room)
    moveThreshold(play, person, mark.raised)
  }
  fixMark(play, person, id, mark)
}

/** RDD-74: false if the list has nothing to draw, and the mark stays due. Ours give way to the GM's own. */
export function drawMark(play: Play, person: Person, id: Id, isWanted?: (entry: MarkEntry) => boolean): boolean {
  const { kind, shadow = false } = person.marks[id] as Mark
  const list = markLists[kind]
  const drawable = list
    .offered(play)
    .filter(([, entry]) => entry.frequency > 0 && (person.highDreamer || !entry.dreamersOnly))
    .filter(([, entry]) => isWanted?.(entry) ?? (entry.shadow ?? false) === shadow)
  const theirs = drawable.filter(([entryId]) => !own(list.entries, entryId))
  const faces = (theirs.length > 0 ? theirs : drawable).flatMap(([entryId, { frequency }]) =>
    Array<Id>(frequency).fill(entryId),
  )
  if (faces.length === 0) return false
  const spec = { by: person.id, for: 'mark', rule: 'RDD-74', minor: true, automatic: !realDice.includes(faces.length) }
  giveMark(play, person, id, kind, faces[faces.length > 1 ? play.roll(d(faces.length), spec) - 1 : 0] as Id)
  return true
}

/** A head, a tail, a breath or a mishap is due. RDD-61 leaves a mishap to the GM. */
export function addMark(play: Play, person: Person, kind: MarkKind, rule: RuleId): void {
  const id = play.newId()
  const shadow = kind === 'tail' && person.halfDream.shadowed
  const mark = markSchema.parse({ kind, ...(shadow && { shadow }) })
  if (shadow) delete person.halfDream.shadowed
  person.marks[id] = mark
  play.report({ type: kind === 'head' ? 'favoured' : 'marked', who: person.id, mark: markKindName(mark), rule })
  if (play.settings.drawMarks && kind !== 'mishap') drawMark(play, person, id)
}

/** RDD-60 */
export function repress(play: Play, person: Person, points: number): void {
  const { halfDream } = person
  halfDream.repression += points
  play.report({ type: 'repressed', who: person.id, count: halfDream.repression, rule: 'RDD-60' })
  const spec = { by: person.id, for: 'repression', rule: 'RDD-60', decisive: true }
  if (play.grade(d(20), spec, (die) => (die > halfDream.repression ? 'passed' : 'failed')) === 'passed') return
  halfDream.repression = 0
  addMark(play, person, 'breath', 'RDD-60')
}

/** RDD-73: one more of its cells is done with. With none left, it ends. */
export function clearCell(play: Play, person: Person, id: Id, mark: Mark, cell: Cell): void {
  mark.cells = (mark.cells ?? cellsIn(mark.acts?.where)).filter((each) => each !== cell)
  if (mark.cells.length === 0) endMark(play, person, id)
}
