import type { RuleGrid } from '../../../engine/formats/paper.ts'
import { entryRows, none, range, span } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { outcomes } from '../checks/resolution.ts'
import {
  badEncounters,
  encounterList,
  encounterRow,
  rolledEncounters,
  terrainPairs,
} from '../magic/dreamlands/encounter-table.ts'
import { columns, isCell, terrainOf } from '../magic/dreamlands/map.ts'
import { pointsSpent } from '../magic/spells/casting.ts'
import { spellList } from '../magic/spells/spells.ts'
import { randomSigns } from '../magic/study/signs.ts'
import { word } from '../words.ts'
import { type Context, dice, spellHead, spellRow, table, words } from './cells.ts'

function map(): RuleGrid {
  const rows = range(1, 15).map((row) => [
    row,
    ...columns.map((column) => (isCell(column + row) ? word(`terrain.${terrainOf(column + row)}`) : none)),
  ])
  return table('RDD-59', 'map', rows, { head: ['', ...columns], wide: true })
}

function encounters(context: Context): RuleGrid[] {
  const rolled = rolledEncounters.map((id, index) => [
    encounterList.label(context, id),
    ...terrainPairs.map(([terrain = 'city']) => {
      const faces = range(1, 100).filter((die) => encounterRow(terrain, die) === index)
      return faces.length > 0 ? span(Math.min(...faces), Math.max(...faces)) : none
    }),
  ])
  const terrains = terrainPairs.map((pair) => ({ list: pair.map((terrain) => word(`terrain.${terrain}`)) }))
  const natures = entryRows(context, encounterList, ({ behaviour, dice: count, sides, bonus, repression }) => [
    behaviour === 'dragonDream'
      ? word('paper.draconicStrength')
      : `${dice({ count, sides })}${bonus ? `+${bonus}` : ''}`,
    repression,
    word(`encounter.${behaviour}.stakes`, { strength: word('paper.strength') }),
  ])
  const head = words('field.name', 'paper.strengthHead', 'field.repression', 'field.effect')
  return [
    table('RDD-60', 'encounters', rolled, { head: ['d100', ...terrains], wide: true }),
    table('RDD-60', 'encounterEffects', natures, { head, wide: true }),
  ]
}

export function dreamTables(context: Context): RuleGrid[] {
  const costs = range(1, 8)
  const spent = outcomes.map((outcome) => [
    word(`grade.${outcome}`),
    ...costs.map((cost) => pointsSpent(outcome, cost)),
  ])
  const spells = spellList.offered(context).map(([id, spell]) => spellRow(spellList.label(context, id), spell))
  const signs = randomSigns.map(([difficulty, worth, most, terrains], at) => [
    at + 1,
    signed(difficulty),
    `${worth}/${worth}/${most}`,
    terrains,
  ])
  const bad = badEncounters.map((id, at) => [at + 1, encounterList.label(context, id)])
  return [
    table('RDD-56', 'spells', spells, { head: spellHead }),
    map(),
    ...encounters(context),
    table('RDD-61', 'casting', spent, { head: [word('paper.cost'), ...costs] }),
    table('RDD-70', 'signs', signs, {
      head: ['d5', ...words('field.difficulty', 'field.spellXp', 'paper.signTerrains')],
    }),
    table('RDD-74', 'badEncounters', bad, { head: ['d7', word('field.name')] }),
  ]
}
