import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { entryGrid, entryRows, range } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { degreeMaluses, qualityOfSkill } from '../checks/skills.ts'
import { formulaText } from '../content/fields.ts'
import { spells } from '../content/magic.ts'
import { degrees, professions, races, skills } from '../content/people.ts'
import { cadences } from '../content/tables.ts'
import { firstAidLife } from '../health/care.ts'
import { experienceFor } from '../sheet/progress.ts'
import {
  constitutionTable,
  highestQuality,
  initiativeModifier,
  type Quality,
  regenerationOf,
  strengthTable,
  triesAt,
} from '../sheet/qualities.ts'
import { highestLevel } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { type In, word } from '../words.ts'
import { onScreen, percent, words } from './cells.ts'

function upTo(highest: number, cells: (score: number) => Cell[] | undefined): Cell[][] {
  return range(1, highest).flatMap((score) => {
    const found = cells(score)
    return found ? [[score, ...found]] : []
  })
}

function qualityTables(): RuleGrid[] {
  const table = (
    rule: string,
    quality: Quality,
    columns: In<'derived'>[],
    cells: (score: number) => Cell[],
  ): RuleGrid => ({
    rule,
    title: word(`quality.${quality}`),
    head: words('', ...columns.map((column) => `derived.${column}` as const)),
    rows: upTo(highestQuality, cells),
  })
  const tries = (count: number): string => (count > 1 ? ` (×\u00a0${count})` : '')
  const { lifeDie, poison, systemShock, resurrection } = constitutionTable
  return [
    table('RED-06', 'courage', ['initiative'], (score) => [signed(initiativeModifier(score))]),
    table('RED-07', 'strength', ['impact', 'doors', 'bars'], (score) => [
      signed(strengthTable.impact(score)),
      strengthTable.doors(score) + tries(triesAt('doors', score)),
      percent(strengthTable.bars(score)) + tries(triesAt('bars', score)),
    ]),
    table('RED-08', 'constitution', ['lifeDie', 'poison', 'systemShock', 'resurrection'], (score) => [
      ...[lifeDie(score), poison(score)].map(signed),
      ...[systemShock(score), resurrection(score)].map(percent),
    ]),
    {
      rule: 'RED-09',
      title: word('paper.regeneration'),
      head: [word('quality.constitution'), word('field.life'), word('paper.sleep')],
      rows: upTo(highestQuality, (score) => {
        const found = regenerationOf(score)
        return found && [percent(found.percent), found.hours]
      }),
    },
  ]
}

function skillTables(context: Context): RuleGrid[] {
  const free = entryGrid(context, skills, ['', ...degrees], ({ basis, scores }) => {
    const isFree = basis === 'd20' || basis === 'd100'
    return isFree && degrees.map((degree) => (basis === 'd100' ? percent(scores[degree]) : scores[degree]))
  })
  return [
    onScreen({
      rule: 'RED-17',
      title: word('paper.degrees'),
      head: ['', ...degrees],
      rows: [
        [word('paper.linked'), ...degreeMaluses.map(signed)],
        [word('paper.lifeRestored'), ...firstAidLife],
      ],
    }),
    { ...free, rule: 'RED-18', title: word('paper.free') },
    {
      rule: 'RED-19',
      title: word('paper.linked'),
      rows: entryRows(context, skills, ({ basis }, id) =>
        basis === 'd20' || basis === 'd100' ? false : [word(`quality.${qualityOfSkill(context, id, basis)}`)],
      ),
    },
  ]
}

function spellTable(context: Context): RuleGrid {
  const head = words('', 'entry.cost', 'entry.castingRounds', 'entry.check', 'entry.effect')
  return entryGrid(context, spells, head, (spell) => {
    const { byPoints, cost, effect } = spell
    const amount = { text: formulaText(spell) + (byPoints ? ' + n' : '') }
    const does =
      effect === 'none' ? word(`condition.${spell.condition}`) : { list: [word(`spellEffect.${effect}`), amount] }
    return [byPoints ? `${cost} × n` : cost, spell.castingRounds, word(`basis.${spell.check}`), does]
  })
}

export function peopleTables(context: Context): RuleGrid[] {
  return [
    ...qualityTables(),
    ...skillTables(context),
    entryGrid(context, races, words('', 'field.heightCm', 'derived.lifeDie', 'field.naturalProtection'), (race) => [
      `${race.height} + 1D20`,
      signed(race.lifeDieBonus),
      race.naturalProtection,
    ]),
    entryGrid(context, professions, words('', 'derived.lifeDie', 'field.cadenceTable'), ({ lifeDie, cadenceTable }) => [
      `D${lifeDie}`,
      cadenceTable > 0 ? cadences.label(context, `table${cadenceTable}`) : '—',
    ]),
    {
      rule: 'RED-16',
      title: word('field.experience'),
      head: [word('field.level'), word('field.experience')],
      rows: upTo(highestLevel, (level) => [experienceFor(context, level)]),
    },
    spellTable(context),
  ]
}
