import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { entryGrid, span } from '../../../engine/formats/paper.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { signed } from '../../../engine/words/translate.ts'
import { formulaText } from '../content/fields.ts'
import { afflictions } from '../content/magic.ts'
import { cures, type Danger, dangers, gusts, materials } from '../content/tables.ts'
import { falls } from '../health/hazards.ts'
import { criticalWounds } from '../health/wounds.ts'
import { woundPair } from '../sheet/scores.ts'
import { characterSchema, limbs, type Ordeal, woundKinds } from '../sheet/sheet.ts'
import { calendar } from '../time/calendar.ts'
import { timingOf } from '../time/routine.ts'
import { heightClasses, windEffectOn, winds } from '../time/weather.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { onScreen, percent, words } from './cells.ts'

function woundTables(context: Context): RuleGrid[] {
  const limbsOf = (bonus: number): Cell => word('paper.limbs', { dice: formulaText({ dice: 1, sides: 3, bonus }) })
  return [
    onScreen({
      rule: 'RED-77',
      title: word('danger.fall'),
      head: words('', 'quality.constitution', 'paper.unconscious', 'paper.critical'),
      rows: falls.map(([metres, malus, ...risks]) => [`${metres}\u00a0m`, signed(malus), ...risks.map(percent)]),
    }),
    onScreen({
      rule: 'RED-78',
      title: word('field.wounds'),
      head: ['D10', word('entry.effect')],
      rows: criticalWounds.map(({ to, kind, more }, index) => [
        span((criticalWounds[index - 1]?.to ?? 0) + 1, to),
        more === undefined ? word(`wound.${kind}`) : limbsOf(more),
      ]),
    }),
    {
      rule: 'RED-79',
      title: word('paper.woundMaluses'),
      head: words('', ...limbs.map((limb) => `limb.${limb}` as const)),
      rows: woundKinds
        .filter((kind) => kind !== 'headTrauma')
        .map((kind) => [
          word(`wound.${kind}`),
          ...limbs.map((location) => woundPair({ kind, location }).map(signed).join('/')),
        ]),
    },
    entryGrid(context, cures, words('', 'entry.checks', 'entry.balsamon', 'entry.days'), (cure) => [
      cure.checks,
      cure.balsamon,
      cure.days,
    ]),
    entryGrid(
      context,
      afflictions,
      words('', 'entry.save', 'roll.wounds', 'entry.interval', 'entry.condition'),
      (entry) => [
        ...[signed(entry.saveModifier), formulaText(entry)],
        ...[entry.interval, word(`condition.${entry.condition}`)],
      ],
    ),
  ]
}

function ordealTable(context: Context): RuleGrid {
  const anyone = characterSchema.parse({ id: 'anyone', name: '—' })
  const row = (id: Ordeal, temperature?: number): Cell[] => {
    const ordeal = word(`ordeal.${id}`)
    const timing = timingOf(id, context, anyone, { temperature: temperature ?? 15, sun: true, night: false })
    return [
      temperature === undefined ? ordeal : word('paper.at', { ordeal, temperature }),
      ...timing.map((seconds) => (seconds > 0 ? duration(calendar, seconds) : '—')),
    ]
  }
  return {
    rule: 'RED-75',
    title: word('paper.ordeals', { constitution: anyone.qualities.constitution }),
    head: words('', 'paper.grace', 'paper.period'),
    rows: [
      ...[row('breath'), row('heat', 35), row('heat', 45), row('cold', -5), row('cold', -20)],
      ...[row('effort'), row('thirst'), row('hunger')],
    ],
  }
}

function windTables(context: Context): RuleGrid[] {
  const felt = winds.filter(({ effects }) => effects.length > 0)
  const malus = (value: number | null): Cell => (value === null ? word('paper.impossible') : signed(value))
  const heights = [0, ...heightClasses]
  return [
    onScreen({
      rule: 'RED-90',
      title: word('paper.winds'),
      head: ['km/h', ...words('roll.shot', 'paper.siege', 'quality.strength', 'quality.perception')],
      rows: felt.map(({ id, from, ranged, siege }) => {
        const { resist = 0, perception = 0, blinding } = gusts.get(context, id) ?? {}
        return [`≥\u00a0${from}`, ...[ranged, siege, resist, blinding ? null : perception].map(malus)]
      }),
    }),
    {
      rule: 'RED-90',
      title: word('paper.windEffects'),
      head: ['cm', ...heights.map((height) => `≥\u00a0${height}`)],
      rows: felt.map(({ id, from }) => [
        word(`gust.${id}`),
        ...heights
          .map((height) => windEffectOn(from, height))
          .map((effect) => (effect ? word(`paper.${effect}`) : '—')),
      ]),
    },
  ]
}

/** In two halves, since eleven columns fit no phone. */
function objectTables(context: Context): RuleGrid[] {
  const force: Danger[] = ['acid', 'crushingBlow', 'blow', 'disintegration', 'fall']
  return Object.entries({ force, energy: dangers.filter((danger) => !force.includes(danger)) }).map(([part, some]) => ({
    ...entryGrid(context, materials, words('', ...some.map((danger) => `danger.${danger}` as const)), (row) =>
      some.map((danger) => row[danger]),
    ),
    title: word('paper.materials', { part }),
  }))
}

export function hazardTables(context: Context): RuleGrid[] {
  return [...woundTables(context), ordealTable(context), ...windTables(context), ...objectTables(context)]
}
