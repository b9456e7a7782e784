import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { none, range } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { chanceOf, type Outcome, outcomeOf, outcomes, qualityPoints, taskPoints } from '../checks/resolution.ts'
import { influenceOf } from '../checks/stars.ts'
import { rates } from '../sheet/progress/stress.ts'
import { signs } from '../time/calendar.ts'
import { type KeyIn, word } from '../words.ts'
import { runs, table, words } from './cells.ts'

const faces = range(1, 100)

function resolution(name: KeyIn<'paper'>, scores: number[], adjustments: number[], more: Partial<RuleGrid>): RuleGrid {
  const rows = scores.map((score) => [score, ...adjustments.map((adjustment) => chanceOf(score, adjustment))])
  return table('RDD-01', name, rows, { head: ['', ...adjustments.map(signed)], ...more })
}

function firstFace(chance: number, adjustment: number, outcome: Outcome): Cell {
  const face = faces.find((die) => outcomeOf(chance, adjustment, die) === outcome)
  return face ? `≥ ${face}` : none
}

function specialResults(): RuleGrid[] {
  const usual = runs(range(2, 100), (chance) => [
    `≤ ${faces.findLast((die) => outcomeOf(chance, 0, die) === 'particular')}`,
    firstFace(chance, 0, 'particular-failure'),
    firstFace(chance, 0, 'total-failure'),
  ])
  const desperate = range(11, 17).map((size) => [
    signed(-size),
    chanceOf(10, -size),
    firstFace(chanceOf(10, -size), -size, 'total-failure'),
  ])
  const head = words('paper.chance', 'grade.particular', 'grade.particular-failure', 'grade.total-failure')
  return [
    table('RDD-02', 'special', usual, { head, onScreen: true }),
    table('RDD-02', 'desperate', desperate, {
      head: words('modifier.adjustment', 'paper.chance', 'grade.total-failure'),
    }),
  ]
}

function byOutcome(cellsOf: (outcome: Outcome) => Cell[]): Cell[][] {
  return outcomes.map((outcome) => [word(`grade.${outcome}`), ...cellsOf(outcome)])
}

/** RDD-15: by the hours since one's birth hour, once the day's number has been added to it. */
function stars(): RuleGrid {
  const gaps = range(0, 11).filter((gap) => influenceOf('ship', 0, gap) !== 0)
  const rows = [[word('modifier.stars'), ...gaps.map((gap) => signed(influenceOf('ship', 0, gap)))]]
  return table('RDD-15', 'stars', rows, { head: [word('paper.starGap'), ...gaps] })
}

export function checkTables(): RuleGrid[] {
  const tasks = byOutcome((outcome) => [signed(taskPoints[outcome]), signed(qualityPoints[outcome])])
  const hours = signs.map((sign, index) => [word(`sign.${sign}`), index + 1])
  const stress = byOutcome((outcome) => [word('paper.percent', { share: rates[outcome] })])
  return [
    resolution('resolution', range(1, 20), range(-10, 10), { wide: true }),
    resolution('usualResolution', range(7, 17), range(-8, 4), { onScreen: true }),
    ...specialResults(),
    table('RDD-05', 'tasks', tasks, { head: words('', 'field.task', 'paper.quality'), onScreen: true }),
    table('RDD-13', 'hours', hours),
    stars(),
    table('RDD-64', 'stress', stress),
  ]
}
