import type { RuleGrid } from '../../../engine/rules/paper.ts'
import { entryRows, range, span } from '../../../engine/rules/paper.ts'
import { figure } from '../../../engine/words/translate.ts'
import { complex, elementary } from '../checks/checks.ts'
import { halfDie } from '../checks/resources.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { nationalities, trades } from '../content/origins.ts'
import { spells } from '../content/spells.ts'
import { priceOfEntry, prices, upbringing } from '../creation/creation.ts'
import { memory, ticksToLevel } from '../magic/spells.ts'
import { aptitudeName } from '../sheet/aptitudes.ts'
import { dieName, rankCovering, rankOf, sizeOf } from '../sheet/ladder.ts'
import type { Context } from '../types.ts'
import { type Key, word, wordFor } from '../words.ts'
import { bandsOf, ranks, table } from './cells.ts'

function checkTables(context: Context): RuleGrid[] {
  const dice = ranks.map((rank) => [dieName(context, rank), halfDie(rank), sizeOf(rank + 1) || '—'])
  const listed = aptitudes
    .offered(context)
    .map(([id, { kind, resource }]) => [
      aptitudeName(context, id),
      word(`aptitudeKind.${kind}`),
      resources.label(context, resource),
    ])
  const scale = [
    [word('paper.elementary'), figure(elementary(context))],
    [word('paper.complex'), complex],
  ]
  return [
    table('LYO-01', 'paper.ladder', ['paper.die', 'paper.mostPoints', 'paper.ticksToRise'], dice),
    table('LYO-03', 'content.aptitude', ['', 'content.aptitude.kind', 'content.aptitude.resource'], listed, false),
    table('LYO-04', 'paper.difficulties', [], scale),
  ]
}

function creationTables(context: Context): RuleGrid[] {
  const backgrounds = bandsOf(10, (face) => upbringing(face)?.background ?? 'middle').map(({ first, last, value }) => {
    const { points = 0, gifts = 0 } = upbringing(first) ?? {}
    return [span(first, last), word(`background.${value}`), points, gifts]
  })
  const origins = [trades, nationalities].map((list) => [
    wordFor('content', list.kind),
    { list: list.offered(context).map(([id]) => list.label(context, id)) },
  ])
  const costs = ranks
    .filter((rank) => rank <= rankOf(context.settings.creationMaxDie))
    .map((rank) => [dieName(context, rank), (prices[rank] ?? 0) + priceOfEntry, prices[rank] || '—'])
  const head: (Key | '')[] = ['die.d10', '', 'budget.points', 'content.trade.grants']
  return [
    table('LYO-09', 'field.background', head, backgrounds, false),
    table('LYO-10', 'paper.origins', [], origins, false),
    table(
      'LYO-11',
      'paper.prices',
      ['paper.die', `setting.purchaseRows.${context.settings.purchaseRows}`, 'paper.others'],
      costs,
      false,
    ),
  ]
}

function magicTables(context: Context): RuleGrid[] {
  const forces = bandsOf(30, rankCovering).map(({ first, last, value }) => [span(first, last), dieName(context, value)])
  const listed = entryRows(context, spells, ({ syllables }) => [syllables, dieName(context, rankCovering(syllables))])
  const levels = range(1, 10).map((level) => {
    const magic = { level, ticks: 0, spells: {} }
    return [level, memory(magic), ticksToLevel(context, magic)]
  })
  return [
    table('LYO-47', 'paper.spellForce', ['content.spell.syllables', 'content.missile.force'], forces),
    table('LYO-47', 'content.spell', ['', 'content.spell.syllables', 'content.missile.force'], listed, false),
    table('LYO-50', 'field.magic', ['paper.level', 'derived.memory', 'paper.ticksToRise'], levels, false),
  ]
}

/** Checks, creation and magic. */
export function lifeTables(context: Context): RuleGrid[] {
  return [...checkTables(context), ...creationTables(context), ...magicTables(context)]
}
