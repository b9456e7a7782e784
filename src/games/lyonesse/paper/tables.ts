import { keysOf } from '../../../engine/data.ts'
import { type Cell, entryRows, none, type RuleGrid, range, span, words } from '../../../engine/formats/paper.ts'
import type { Label } from '../../../engine/words/label.ts'
import { figure, signed } from '../../../engine/words/translate.ts'
import { complex, elementary } from '../checks/checks.ts'
import { facesOf } from '../checks/destiny.ts'
import { halfDie } from '../checks/resources.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { afterEffects, poisons } from '../content/ills.ts'
import { nationalities, trades } from '../content/origins.ts'
import { spells } from '../content/spells.ts'
import { priceOfEntry, prices, upbringing } from '../creation/creation.ts'
import { rangeDifficulties } from '../fight/shooting.ts'
import { splitsOf } from '../fight/splits.ts'
import { secondWeaponBonuses, shieldBonuses } from '../fight/stance.ts'
import { manoeuvres } from '../fight/state.ts'
import { doubled, fireForces } from '../health/hazards.ts'
import { ordealOutcomes } from '../health/wounds.ts'
import { memory, ticksToLevel } from '../magic/spells.ts'
import type { RuleId } from '../reference/origins.ts'
import { aptitudeName } from '../sheet/aptitudes.ts'
import { type Die, dieName, rankCovering, rankOf, ranks, sizeOf } from '../sheet/ladder.ts'
import type { Context } from '../types.ts'
import { type Key, word, wordFor } from '../words.ts'

/** The runs of numbers from 1 to `most` that give the same value. */
function bandsOf<T>(most: number, given: (amount: number) => T): { first: number; last: number; value: T }[] {
  const starts = range(1, most).filter((amount) => amount === 1 || given(amount) !== given(amount - 1))
  return starts.map((first, index) => ({ first, last: (starts[index + 1] ?? most + 1) - 1, value: given(first) }))
}

/** The title and each heading are keys; an empty heading stays empty. */
function table(rule: RuleId, title: Key, head: (Key | '')[], rows: Cell[][], onScreen = true): RuleGrid {
  const grid = { rule, title: word(title), rows, onScreen }
  return head.length === 0 ? grid : { ...grid, head: words(...head) }
}

function checkTables(context: Context): RuleGrid[] {
  const dice = ranks.map((rank) => [dieName(context, rank), halfDie(rank), sizeOf(rank + 1) || none])
  const listed = entryRows(context, aptitudes, ({ kind, resource }) => [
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
    { list: list.offeredIds(context).map((id) => list.label(context, id)) },
  ])
  const costs = ranks
    .filter((rank) => rank <= rankOf(context.settings.creationMaxDie))
    .map((rank) => [dieName(context, rank), (prices[rank] ?? 0) + priceOfEntry, prices[rank] || none])
  const dearer = `setting.purchaseRows.${context.settings.purchaseRows}` as const
  return [
    table('LYO-09', 'field.background', ['die.d10', '', 'budget.points', 'content.trade.grants'], backgrounds, false),
    table('LYO-10', 'paper.origins', [], origins, false),
    table('LYO-11', 'paper.prices', ['paper.die', dearer, 'paper.others'], costs, false),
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

const named = (context: Context, die: Die): Label => dieName(context, rankOf(die))

function meleeTables(context: Context): RuleGrid[] {
  const { afterHit, holderLoses, feintEffect } = context.settings
  const exchanges = [
    [word('pair.level'), word('paper.takesAdvantage')],
    [word('paper.winnerHolds'), word('paper.hits', { afterHit })],
    [word('paper.loserHolds'), word(holderLoses === 'taken' ? 'paper.takesAdvantage' : 'pair.level')],
  ]
  const guards = ranks.map((rank) => [
    dieName(context, rank),
    signed(shieldBonuses[rank] ?? 0),
    signed(secondWeaponBonuses[rank] ?? 0),
  ])
  const splits = ranks.flatMap((rank) => {
    const ways = splitsOf(rank).map((split) => split.map(sizeOf).join('+'))
    return ways.length === 0 ? [] : [[dieName(context, rank), ways.join(', ')]]
  })
  const moves = keysOf(manoeuvres).map((kind) => [
    word(`paper.${kind}`, { feintEffect }),
    manoeuvres[kind].cost,
    aptitudeName(context, manoeuvres[kind].aptitude),
  ])
  return [
    table('LYO-20', 'paper.exchange', ['paper.before', 'paper.after'], exchanges),
    table('LYO-22', 'paper.offHand', ['paper.die', 'modifier.shield', 'modifier.secondWeapon'], guards),
    table('LYO-24', 'paper.splits', [], splits),
    table('LYO-27', 'paper.manoeuvres', ['', 'paper.points', 'paper.roll'], moves),
  ]
}

function armsTables(context: Context): RuleGrid[] {
  const shots = entryRows(context, missiles, ({ force, short, medium, long }) => [
    named(context, force),
    short,
    medium,
    long,
  ])
  const ranges = Object.entries(rangeDifficulties).map(([range, difficulty]) =>
    word('paper.range', { range, difficulty }),
  )
  return [
    { ...table('LYO-29', 'content.missile', [], shots), head: ['', word('content.missile.force'), ...ranges] },
    ...[weapons, armours].map((list) => {
      const rows = ranks.flatMap((rank) => {
        const names = list
          .offered(context)
          .flatMap(([id, { die }]) => (rankOf(die) === rank ? list.label(context, id) : []))
        return names.length === 0 ? [] : [[dieName(context, rank), { list: names }]]
      })
      return table('LYO-30', list === weapons ? 'content.weapon' : 'content.armour', [], rows)
    }),
  ]
}

function woundTables(context: Context): RuleGrid[] {
  const { destinyTrigger } = context.settings
  const tests = ordealOutcomes.map((outcome) => [
    word('paper.total', { outcome, destinyTrigger }),
    word('paper.outcome', { outcome }),
  ])
  let face = 0
  const faces = facesOf(context)
  const destinies = keysOf(faces).map((colour) => {
    const first = face + 1
    face += faces[colour]
    return [span(first, face), word(`grade.${colour}`), word('paper.destiny', { colour })]
  })
  const effects = entryRows(context, afterEffects, ({ aptitude, penalty, losesRank }) => [
    aptitude ? word('paper.handicap', { aptitude: aptitudeName(context, aptitude), penalty, losesRank }) : none,
  ])
  return [
    table('LYO-30', 'paper.woundTest', [], tests),
    table('LYO-32', 'content.destiny', [], destinies),
    table('LYO-39', 'content.afterEffect', [], effects, false),
  ]
}

function hazardTables(context: Context): RuleGrid[] {
  const fires = keysOf(fireForces).map((extent) => [word(`fireExtent.${extent}`), named(context, fireForces[extent])])
  const falls = bandsOf(30, rankCovering).map(({ last, value }) => [
    last === 30 ? word('paper.higher') : `≤ ${last}`,
    dieName(context, value),
  ])
  const ills = entryRows(context, poisons, ({ difficulty, damage }) => [difficulty, named(context, damage)])
  const breaths = range(1, 5).map((minute) => [minute, doubled(minute)])
  return [
    table('LYO-41', 'hazard.fire', ['', 'content.missile.force'], fires),
    table('LYO-42', 'cause.fall', ['paper.paces', 'content.poison.damage'], falls),
    table('LYO-43', 'content.poison', ['', 'content.poison.difficulty', 'content.poison.damage'], ills),
    table('LYO-44', 'hazard.breath', ['paper.minute', 'content.poison.difficulty'], breaths),
  ]
}

export function tables(context: Context): RuleGrid[] {
  return [checkTables, creationTables, magicTables, meleeTables, armsTables, woundTables, hazardTables]
    .flatMap((chapter) => chapter(context))
    .sort((a, b) => a.rule.localeCompare(b.rule))
}
