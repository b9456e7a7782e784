import { keysOf } from '../../../engine/data.ts'
import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { none } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { chanceAt, difficulties, difficultySchema, scaleOf, successLevels, usualLevels } from '../checks/success.ts'
import { faces, slots } from '../content/armour.ts'
import { isInferred } from '../content/matrix.ts'
import { levelRows, reachable } from '../content/success-table.ts'
import { cellAt } from '../fight/blow.ts'
import { slotOfFace } from '../fight/location.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

const ranks = successLevels.map((_, rank) => rank)

function successTable(context: Context): RuleGrid {
  const scale = scaleOf(context)
  const own = levelRows.offered(context).map(([, row]) => row)
  own.sort((a, b) => a.level - b.level)
  const columns = own.length > 0 ? own : [scale]
  const heads = own.length > 0 ? own.map(({ level }) => word('paper.level', { level })) : [word('paper.total')]
  const totals = [
    columns.map(({ failure }) => `01, ≤\u00a0${failure - 1}`),
    ...reachable.map((level) => columns.map((thresholds) => `≥\u00a0${thresholds[level]}`)),
    columns.map(() => '00'),
  ]
  return {
    rule: 'IND-04',
    title: own.length > 0 ? word('content.levelRow') : word('paper.scale', { perLevel: scale.perLevel }),
    head: [word('paper.successLevel'), word('paper.rank'), ...heads],
    rows: successLevels.map((level, rank) => [word(`grade.${level}`), rank, ...(totals[rank] ?? [])]),
    onScreen: true,
  }
}

function difficultyTables(context: Context): RuleGrid[] {
  const rows = (cells: (difficulty: keyof typeof difficulties) => Cell[]): Cell[][] =>
    difficultySchema.options.map((difficulty) => [word(`difficulty.${difficulty}`), ...cells(difficulty)])
  return [
    {
      rule: 'IND-05',
      title: word('paper.difficulties'),
      head: ['', word('paper.toRoll'), word('paper.rank')],
      rows: rows((each) => [signed(difficulties[each].modifier), difficulties[each].needed]),
      onScreen: true,
    },
    {
      rule: 'IND-04',
      title: word('paper.chances'),
      head: [word('field.level'), ...usualLevels],
      rows: rows((each) => usualLevels.map((level) => chanceAt(context, level, each))),
      onScreen: true,
    },
  ]
}

function matrixCell(context: Context, attack: number, defence: number): Cell {
  const { result, bonus, steps, chosenLocation, locationBonus } = cellAt(context, attack, defence)
  const mark = isInferred(attack, defence) ? '*' : ''
  if (result === 'defended') return `D${bonus > 0 ? `+${bonus}` : ''}${mark}`
  const location = `${chosenLocation ? '\u00a0C' : locationBonus > 0 ? `\u00a0L${locationBonus}` : ''}${mark}`
  return result === 'coma' ? word('paper.coma', { location }) : `${steps}${location}`
}

function fightTables(context: Context): RuleGrid[] {
  const { actionPoints, projectilePenalty } = context.settings
  const facesOf = (slot: string): string =>
    faces.filter((face) => slotOfFace(context, face) === slot).join(', ') || none
  const tests = (['melee', 'ranged', 'dodge', 'parry'] as const).map((name) => [
    word(`paper.test.${name}`),
    word(`paper.test.${name}.is`, { projectilePenalty }),
  ])
  const actions = (['free', 'one', 'more'] as const).map((name) => [
    word(`paper.action.${name}`),
    word(`paper.action.${name}.is`, { projectilePenalty }),
  ])
  const signs = { steps: '2', chosen: 'C', shift: 'L4', defended: 'D+10', inferred: '*' }
  const grids: RuleGrid[] = [
    {
      rule: 'IND-21',
      title: word('paper.matrix'),
      head: ['', ...ranks],
      rows: ranks.map((attack) => [attack, ...ranks.map((defence) => matrixCell(context, attack, defence))]),
    },
    {
      rule: 'IND-21',
      title: word('paper.key'),
      rows: keysOf(signs).map((name) => [signs[name], word(`paper.key.${name}`)]),
    },
    { rule: 'IND-25', title: word('content.face'), rows: slots.map((slot) => [word(`slot.${slot}`), facesOf(slot)]) },
    { rule: 'IND-20', title: word('paper.tests'), rows: tests },
    { rule: 'IND-19', title: word('paper.actions', { actionPoints }), rows: actions },
  ]
  return grids.map((grid) => ({ ...grid, onScreen: true }))
}

export function rollTables(context: Context): RuleGrid[] {
  return [successTable(context), ...difficultyTables(context), ...fightTables(context)]
}
