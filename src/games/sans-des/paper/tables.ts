import type { RuleGrid } from '../../../engine/rules/paper.ts'
import { entryGrid, range, words } from '../../../engine/rules/paper.ts'
import { duration } from '../../../engine/rules/time.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armours, difficulties, hazards, skills, spells, weapons } from '../content.ts'
import { damageKinds, defenceLabel, trackOf } from '../health/damage.ts'
import { breather, night } from '../health/rest.ts'
import { highestScore, knowledgeFields, peasant, perCharacteristic } from '../sheet/characteristics.ts'
import { derive, hampered } from '../sheet/profile.ts'
import { characterSchema } from '../sheet/sheet.ts'
import { calendar, hour } from '../time/calendar.ts'
import type { Context } from '../types.ts'
import { type Key, word } from '../words.ts'

/** Higher scores are for monsters, and would not fit on the GM's screen. */
const highestOnScreen = 20

function byScore(context: Context, lowest: number, highest: number): RuleGrid {
  const columns = ['lightLoad', 'heavyLoad', 'breath', 'running', 'mana', 'attacks', 'sprint', 'swim'] as const
  const rows = range(lowest, highest).map((score) => {
    const characteristics = perCharacteristic(() => score)
    const derived = derive(characterSchema.parse({ id: 'any', name: 'any', characteristics }), context)
    return [score, ...columns.map((name) => derived[name])]
  })
  const head = words<Key>('score.stated', ...columns.map((name) => `paper.by.${name}` as const))
  return { rule: 'SAN-01', title: word('paper.byScore', { lowest, highest }), head, rows }
}

function listGrids(context: Context): RuleGrid[] {
  return [
    entryGrid(
      context,
      weapons,
      words<Key>('', 'paper.damage', 'paper.kg', ''),
      ({ use, bonus, weight, lethal, allowsShield, mostAttacks }) => {
        const notes: Label[] = [
          ...(lethal ? [] : [word('paper.nonLethal')]),
          ...(allowsShield ? [] : [word('paper.noShield')]),
          ...(mostAttacks ? [word('paper.mostAttacks', { count: mostAttacks })] : []),
        ]
        return [word('paper.weapon', { use, bonus: signed(bonus) }), weight, notes.length > 0 ? { list: notes } : '']
      },
    ),
    entryGrid(context, armours, words<Key>('', 'paper.armourClass', 'paper.kg'), ({ bonus, weight }) => [
      signed(bonus),
      weight,
    ]),
    entryGrid(
      context,
      spells,
      words<Key>('', 'content.spell.kind', 'paper.mana', 'modifier.power'),
      ({ kind, cost, power }) => [
        word(`spellKind.${kind}`),
        cost ?? word('paper.anyMana'),
        kind === 'healing' ? word('paper.healsMana') : (power ?? word('paper.anyPower')),
      ],
    ),
    entryGrid(
      context,
      hazards,
      words<Key>('', 'content.hazard.damage', 'content.hazard.turns'),
      ({ damage, turns }) => [damage, turns ?? '—'],
    ),
    entryGrid(context, difficulties, words<Key>('', 'content.difficulty.value'), ({ value }) => [value]),
    entryGrid(context, skills, words<Key>('', 'content.skill.characteristic'), ({ characteristic }) => [
      word(`score.${characteristic}`),
    ]),
  ].filter(({ rows }) => rows.length > 0)
}

function damageGrid({ settings }: Context): RuleGrid {
  const rows = damageKinds.map((kind) => [
    word(`damage.${kind}`),
    word(`paper.raw.${kind}`),
    settings.armourThreshold && kind === 'lethal' ? word('paper.threshold') : defenceLabel(kind),
    word(`field.${trackOf(kind)}`),
  ])
  const title = word('paper.damageKinds', { least: settings.minimumDamage ? 1 : 0 })
  return { rule: 'SAN-24', title, head: words<Key>('', 'paper.raw', 'paper.defence', 'paper.goesTo'), rows }
}

function penaltyGrid({ settings }: Context): RuleGrid {
  const rows = [...hampered.map((id) => word(`score.${id}`)), word('rollKind.spell')].map((label) => [
    label,
    signed(-settings.loadPenalty),
  ])
  return { rule: 'SAN-22', title: word('paper.penalty'), rows }
}

function recoveryGrid(): RuleGrid {
  const rows = [
    [duration(calendar, breather), word('paper.rest.breather')],
    [duration(calendar, hour), word('paper.rest.hour')],
    [duration(calendar, night * hour), word('paper.rest.night')],
  ]
  return { rule: 'SAN-30', title: word('paper.rest'), rows }
}

function creationGrid({ settings }: Context): RuleGrid {
  const rows = [
    [word('paper.base'), peasant],
    [word('setting.creationBudget'), settings.creationBudget],
    [word('setting.creationCap'), settings.creationCap],
  ]
  return { rule: 'SAN-21', title: word('paper.creation'), rows }
}

export function tables(context: Context): RuleGrid[] {
  const fields = {
    rule: 'SAN-16',
    title: word('paper.fields'),
    rows: knowledgeFields.map((id) => [word(`knowledge.${id}`)]),
  }
  const onScreen = [
    byScore(context, 1, highestOnScreen),
    damageGrid(context),
    ...listGrids(context),
    penaltyGrid(context),
    recoveryGrid(),
  ]
  return [
    ...onScreen.map((grid) => ({ ...grid, onScreen: true })),
    byScore(context, highestOnScreen + 1, highestScore),
    fields,
    creationGrid(context),
  ]
}
