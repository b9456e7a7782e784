import { keysOf } from '../../../engine/data.ts'
import type { RuleGrid } from '../../../engine/rules/paper.ts'
import { entryRows, range, span } from '../../../engine/rules/paper.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { facesOf } from '../checks/destiny.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { afterEffects, poisons } from '../content/ills.ts'
import { manoeuvres } from '../fight/manoeuvres.ts'
import { rangeDifficulties } from '../fight/shooting.ts'
import { splitsOf } from '../fight/splits.ts'
import { secondWeaponBonuses, shieldBonuses } from '../fight/stance.ts'
import { doubled, fireForces } from '../health/hazards.ts'
import { ordealOutcomes } from '../health/wounds.ts'
import { aptitudeName } from '../sheet/aptitudes.ts'
import { type Die, dieName, rankCovering, rankOf, sizeOf } from '../sheet/ladder.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { bandsOf, ranks, table } from './cells.ts'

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
  const splits = ranks
    .filter((rank) => splitsOf(rank).length > 0)
    .map((rank) => [
      dieName(context, rank),
      splitsOf(rank)
        .map((split) => split.map(sizeOf).join('+'))
        .join(', '),
    ])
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
    aptitude ? word('paper.handicap', { aptitude: aptitudeName(context, aptitude), penalty, losesRank }) : '—',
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

/** Fights, wounds and hazards. */
export function perilTables(context: Context): RuleGrid[] {
  return [...meleeTables(context), ...armsTables(context), ...woundTables(context), ...hazardTables(context)]
}
