import type { Cell, RuleGrid } from '../../../engine/rules/paper.ts'
import { none, range } from '../../../engine/rules/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { chanceOf, type Outcome, outcomeOf, outcomes, qualityPoints, taskPoints } from '../checks/resolution.ts'
import { influenceOf } from '../checks/stars.ts'
import { rates } from '../sheet/stress.ts'
import { signName, signs } from '../time/calendar.ts'
import { type KeyIn, word } from '../words.ts'
import { onScreen, runs, table, words } from './cells.ts'

const faces = range(1, 100)

function resolution(name: KeyIn<'paper'>, scores: number[], adjustments: number[], more: Partial<RuleGrid>): RuleGrid {
  const rows = scores.map((score) => [score, ...adjustments.map((adjustment) => chanceOf(score, adjustment))])
  return table('RDD-01', name, ['', ...adjustments.map(signed)], rows, more)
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
  return [
    table(
      'RDD-02',
      'special',
      words('paper.chance', 'grade.particular', 'grade.particular-failure', 'grade.total-failure'),
      usual,
      onScreen,
    ),
    table('RDD-02', 'desperate', words('modifier.adjustment', 'paper.chance', 'grade.total-failure'), desperate),
  ]
}

function byOutcome(cellsOf: (outcome: Outcome) => Cell[]): Cell[][] {
  return outcomes.map((outcome) => [word(`grade.${outcome}`), ...cellsOf(outcome)])
}

/** RDD-15: by the hours since one's birth hour, once the day's number has been added to it. */
function stars(): RuleGrid {
  const gaps = range(0, 11).filter((gap) => influenceOf('ship', 0, gap) !== 0)
  const rows = [[word('modifier.stars'), ...gaps.map((gap) => signed(influenceOf('ship', 0, gap)))]]
  return table('RDD-15', 'stars', [word('paper.starGap'), ...gaps], rows)
}

export function checkTables(): RuleGrid[] {
  return [
    resolution('resolution', range(1, 20), range(-10, 10), { wide: true }),
    resolution('usualResolution', range(7, 17), range(-8, 4), onScreen),
    ...specialResults(),
    table(
      'RDD-05',
      'tasks',
      ['', ...words('field.task', 'paper.quality')],
      byOutcome((outcome) => [signed(taskPoints[outcome]), signed(qualityPoints[outcome])]),
      onScreen,
    ),
    table(
      'RDD-13',
      'hours',
      undefined,
      signs.map((_, index) => [signName(index), index + 1]),
    ),
    stars(),
    table(
      'RDD-64',
      'stress',
      undefined,
      byOutcome((outcome) => [word('paper.percent', { share: rates[outcome] })]),
    ),
  ]
}
