// RDD-59, RDD-73: what awaits on a cell. In order: void, encounter, water, quests, reserve, toll.
import { isSuccess } from '../../checks/resolution.ts'
import type { Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { barOn, marksOn, reservesWait, tollOn, wetChecks } from '../marks/mark-effects.ts'
import { markName } from '../marks/mark-lists.ts'
import { addMark, clearCell } from '../marks/marks.ts'
import { changeDream, rollMastery } from '../points.ts'
import { fireReserve } from '../spells/reserves.ts'
import { revealSigns } from '../study/signs.ts'
import type { Cell } from './map.ts'
import { findBearings, trueCell } from './position.ts'
import { endVisit, isFree } from './visit.ts'

export const wetDifficulty = 7

/** Any failure ends the visit, and a total one brings a breath. */
function masterCell(play: Play, person: Person, against: 'wet' | 'quest', strength: number): boolean {
  const outcome = rollMastery(play, person, against, strength)
  if (outcome === 'total-failure') addMark(play, person, 'breath', against === 'wet' ? 'RDD-59' : 'RDD-73')
  if (!isSuccess(outcome)) endVisit(play, person)
  return isSuccess(outcome)
}

function crossWater(play: Play, person: Person, cell: Cell): boolean {
  for (let left = wetChecks(person, cell); left > 0; left--)
    if (!masterCell(play, person, 'wet', wetDifficulty)) return false
  for (const [, { acts }] of marksOn(person, cell)) if (acts?.water) acts.water.onceMastered = false
  return true
}

function pursueQuests(play: Play, person: Person, cell: Cell): boolean {
  for (const [id, mark] of marksOn(person, cell)) {
    const quest = mark.acts?.quest
    if (!quest) continue
    findBearings(play, person)
    if (quest.difficulty !== undefined && !masterCell(play, person, 'quest', -quest.difficulty)) return false
    play.report({ type: 'questAdvanced', who: person.id, name: markName(mark), rule: 'RDD-73' })
    clearCell(play, person, id, mark, cell)
  }
  return true
}

/** What follows any encounter, on a cell where the half-dream is left free. */
export function settleOnCell(play: Play, person: Person): void {
  revealSigns(play, person)
  if (!isFree(person)) return
  const cell = trueCell(play, person)
  const isUrged = marksOn(person, cell).some(([, { acts }]) => acts?.quest && acts.where?.pick === 'nearestReserve')
  if (!crossWater(play, person, cell) || !pursueQuests(play, person, cell)) return
  if (isUrged || !(reservesWait(person, cell) || barOn(person, 'reserves'))) fireReserve(play, person, cell)
  changeDream(play, person, -tollOn(person, cell), 'RDD-73')
}
