import type { Cell, Grid } from '../../../engine/formats/paper.ts'
import { box, gridIfAny, range, words } from '../../../engine/formats/paper.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { afterEffects } from '../content/ills.ts'
import { nationalities, trades } from '../content/origins.ts'
import { spells } from '../content/spells.ts'
import { slots, thingLabel } from '../gear/goods.ts'
import { memory, syllablesOf, ticksToLevel } from '../magic/spells.ts'
import { aptitudeGroups, aptitudeName, baseRank, currentRank, groupOf, heldAptitudes } from '../sheet/aptitudes.ts'
import { type Die, dieName, rankCovering, rankOf } from '../sheet/ladder.ts'
import { ticksToRise } from '../sheet/progress.ts'
import { type Character, poolMax } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { type Key, word } from '../words.ts'

function identity(context: Context, character: Character | undefined): Grid {
  const { trade, nationality, background, age, status, study } = character ?? {}
  const rows: Cell[][] = [
    [word('field.trade'), trade?.name ? { text: trade.name } : trade?.kind ? trades.label(context, trade.kind) : ''],
    [word('field.nationality'), nationality ? nationalities.label(context, nationality) : ''],
    [word('field.background'), background ? word(`background.${background}`) : ''],
    [word('field.age'), age ?? ''],
    [word('field.status'), status ? word(`status.${status}`) : ''],
  ]
  if (study) rows.push([word('field.study'), aptitudeName(context, study.aptitude)])
  return { title: word('paper.identity'), rows }
}

function resourceGrid(context: Context, character: Character | undefined): Grid {
  const ids = new Set([...resources.offeredIds(context), ...Object.keys(character?.resources ?? {})])
  return {
    title: word('field.resources'),
    rows: [
      ...[...ids].map((id) => [resources.label(context, id), character ? (character.resources[id] ?? 0) : '']),
      [word('field.pool'), character ? `${character.pool}/${poolMax(character)}` : ''],
    ],
  }
}

function aptitudeGrids(context: Context, character: Character | undefined): Grid[] {
  const ids = character ? heldAptitudes(context, character) : aptitudes.offeredIds(context)
  const cells = (id: Id): Cell[] => {
    if (!character) return ['', '']
    const [base, rank] = [baseRank(context, character, id), currentRank(context, character, id)]
    const [die, ticks] = [dieName(context, base), character.aptitudes[id]?.ticks ?? 0]
    const needed = ticksToRise(context, id, base)
    return [
      rank < base ? word('paper.lowered', { die, now: dieName(context, rank) }) : die,
      ticks === 0 ? '' : needed ? `${ticks}/${needed}` : ticks,
    ]
  }
  return aptitudeGroups.flatMap((group) => {
    const rows = ids
      .filter((id) => groupOf(context, id) === group)
      .map((id) => [aptitudeName(context, id), ...cells(id)])
    const room = !character && group === 'personal' ? range(1, 5).map(() => ['', '', '']) : []
    return gridIfAny(word(`aptitudeGroup.${group}`), words<Key>('paper.die', 'paper.ticks'), [...rows, ...room], 0)
  })
}

function healthGrids(context: Context, character: Character | undefined): Grid[] {
  const wounds =
    character && Object.values(character.wounds).map(({ cause, value }): Cell[] => [word(`cause.${cause}`), value])
  const { healing, afterEffectsOwed = 0, afterEffectsPending = null } = character ?? {}
  if (healing) wounds?.push([word('paper.healing', { days: healing.days, treated: healing.careTried }), ''])
  if (afterEffectsPending !== null) wounds?.push([word('field.afterEffectsPending'), ''])
  const effects =
    character &&
    Object.values(character.afterEffects).map(({ kind, text, aptitude, penalty }): Cell[] => [
      text || !kind ? { text } : afterEffects.label(context, kind),
      aptitude && penalty > 0
        ? word('paper.handicap', { aptitude: aptitudeName(context, aptitude), penalty, losesRank: false })
        : '',
    ])
  if (afterEffectsOwed > 0) effects?.push([word('field.afterEffectsOwed'), afterEffectsOwed])
  return [
    ...gridIfAny(word('derived.seriousWounds'), words<Key>('paper.value'), wounds, 5),
    ...gridIfAny(word('content.afterEffect'), words<Key>('content.afterEffect.penalty'), effects, 3),
  ]
}

function gearGrids(context: Context, character: Character | undefined): Grid[] {
  const withDie = (what: Label, die: Die = 'none'): Label =>
    word('roll.die', { what, die: dieName(context, rankOf(die)) })
  const held = slots.map((slot) => {
    const [id, from] = [character?.equipment[slot], slot === 'armour' ? armours : weapons]
    return [word(`paper.${slot}`), id ? withDie(from.label(context, id), from.get(context, id)?.die) : '']
  })
  const shots = character?.equipment.missiles.map((id) => {
    const { force, short = 0, medium = 0, long = 0 } = missiles.get(context, id) ?? {}
    return [withDie(missiles.label(context, id), force), [short, medium, long].join(' / ')]
  })
  const packed = character && Object.values(character.belongings).map((each) => [thingLabel(context, each), each.count])
  return [
    { title: word('field.equipment'), rows: held },
    ...gridIfAny(word('content.missile'), words<Key>('paper.ranges'), shots, 2),
    ...gridIfAny(word('field.belongings'), words<Key>('paper.count'), packed, 10),
  ]
}

function magicGrids(context: Context, character: Character | undefined): Grid[] {
  const magic = character?.magic
  if (magic === null) return []
  const known =
    magic &&
    Object.entries(magic.spells).map(([id, { memorised }]) => {
      const syllables = syllablesOf(context, id)
      const force = dieName(context, rankCovering(syllables))
      return [spells.label(context, id), syllables, force, box(memorised)]
    })
  const rows = [
    [word('paper.level'), magic?.level ?? ''],
    [word('paper.ticks'), magic ? `${magic.ticks}/${ticksToLevel(context, magic)}` : ''],
    [word('derived.memory'), magic ? memory(magic) : ''],
  ]
  const head = words<Key>('content.spell.syllables', 'content.missile.force', 'paper.held')
  return [{ title: word('field.magic'), rows }, ...gridIfAny(word('field.spells'), head, known, 6)]
}

export function sheet(character: Character | undefined, context: Context): Grid[] {
  return [identity, resourceGrid, aptitudeGrids, healthGrids, gearGrids, magicGrids].flatMap((part) =>
    part(context, character),
  )
}
