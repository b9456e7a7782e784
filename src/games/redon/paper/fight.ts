import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { entryGrid, span } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armours, grids, missiles, type Protection, ranges, shields, sizes, weapons } from '../content/arms.ts'
import { formulaText } from '../content/fields.ts'
import { cadences, fumbles, masterStrokes } from '../content/tables.ts'
import { moves, sequences, strikes } from '../content/techniques.ts'
import { speedMalus, speedSteps } from '../fight/shooting.ts'
import { isTool } from '../gear/gear.ts'
import { highestLevel } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { onScreen, percent, words } from './cells.ts'

function gearTables(context: Context): RuleGrid[] {
  const columns = ['protection', 'dexterity', 'fencer', 'risk', 'damaged', 'gold'] as const
  const protective = words('', ...columns.map((key) => `paper.${key}` as const))
  const piece = (type: Protection): Cell[] => [
    ...[type.protection, signed(type.dexterity), signed(type.fencerDexterity)],
    ...[percent(type.risk), type.damagedProtection, type.price],
  ]
  const [body, arm] = [entryGrid(context, armours, protective, piece), entryGrid(context, shields, protective, piece)]
  const arms = entryGrid(context, weapons, words('', 'paper.impact', 'paper.attack', 'paper.parry'), (weapon) =>
    isTool(weapon) ? false : [formulaText(weapon), signed(weapon.attack), signed(weapon.parry)],
  )
  const polearms = entryGrid(context, weapons, ['', 1, 2, 3, '4+'], ({ hinders }) =>
    hinders.length === 0 ? false : [0, 1, 2, 3].map((rank) => signed(hinders[rank] ?? hinders.at(-1) ?? 0)),
  )
  return [
    onScreen(arms),
    onScreen({ ...body, title: word('paper.protections'), rows: [...body.rows, ...arm.rows] }),
    { ...polearms, rule: 'RED-40', title: word('paper.polearms') },
  ]
}

function meleeTables(context: Context): RuleGrid[] {
  return [
    entryGrid(context, cadences, ['', '1', '3/2', '2', '5/2', word('paper.second'), word('paper.third')], (table) => [
      ...[span(1, table.threeHalvesAt - 1), span(table.threeHalvesAt, table.twoAt - 1)],
      ...[span(table.twoAt, table.fiveHalvesAt - 1), span(table.fiveHalvesAt, highestLevel)],
      ...[signed(table.second), signed(table.third)],
    ]),
    entryGrid(context, masterStrokes, ['', 'D20', word('paper.impact'), word('paper.critical')], (row) => [
      span(row.from, row.to),
      [row.extraDice > 0 && `+${row.extraDice}D6`, row.multiplier > 1 && `×\u00a0${row.multiplier}`]
        .filter(Boolean)
        .join(' ') || '—',
      row.criticalWound ? word('grade.befalls') : '—',
    ]),
    {
      rule: 'RED-33',
      title: word('content.fumble'),
      head: ['2D6', word('entry.effect')],
      rows: fumbles.offered(context).map(([, { from, to, effect }]) => [span(from, to), word(`grade.${effect}`)]),
    },
  ].map(onScreen)
}

function shootingTables(context: Context): RuleGrid[] {
  const bySize = grids.offered(context).map(([id, grid]) => ({
    rule: 'RED-45',
    title: word('paper.rangeGrid', { name: grids.label(context, id) }),
    head: words('', ...sizes.map((size) => `size.${size}` as const)),
    rows: ranges.map((range) => [word(`range.${range}`), ...sizes.map((size) => signed(grid[range][size]))]),
    onScreen: id === 'standard',
  }))
  return [
    onScreen(
      entryGrid(context, missiles, words('', 'paper.impact', 'paper.ranges', 'paper.reload'), (missile) => [
        formulaText(missile),
        ranges.map((range) => missile[range]).join('/'),
        missile.reload || '—',
      ]),
    ),
    ...bySize,
    onScreen({
      rule: 'RED-46',
      title: word('modifier.movingTarget'),
      head: ['m/s', ...speedSteps.map((speed) => `≥\u00a0${speed}`)],
      rows: [[word('roll.shot'), ...speedSteps.map((speed) => signed(speedMalus(speed)))]],
    }),
  ]
}

function techniqueTables(context: Context): RuleGrid[] {
  const strikeHead = words('', 'paper.attack', 'entry.nextParry', 'paper.impact', 'entry.maximum')
  const moveHead = words('', 'entry.frequency', 'paper.attack', 'entry.opposingParry', 'entry.effect')
  return [
    entryGrid(context, strikes, strikeHead, (strike) => [
      signed(strike.attack),
      signed(strike.nextParry),
      formulaText(strike),
      strike.maximum,
    ]),
    entryGrid(context, sequences, words('', 'entry.chance', 'entry.strikes'), (sequence) => [
      sequence.chance,
      { list: sequence.strikes.map(({ strike }) => strikes.label(context, strike)) },
    ]),
    entryGrid(context, moves, moveHead, ({ frequency, everyRounds: rounds, attack, opposingParry, effect }) => [
      frequency === 'rounds' ? word('paper.everyRounds', { rounds }) : word(`frequency.${frequency}`),
      signed(attack),
      signed(opposingParry),
      word(`moveEffect.${effect}`),
    ]),
  ]
}

export function fightTables(context: Context): RuleGrid[] {
  return [gearTables, meleeTables, shootingTables, techniqueTables].flatMap((tables) => tables(context))
}
