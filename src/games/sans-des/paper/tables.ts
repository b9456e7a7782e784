import type { RuleGrid } from '../../../engine/formats/paper.ts'
import { type Cell, entryGrid, none, range, words } from '../../../engine/formats/paper.ts'
import { duration, HOUR } from '../../../engine/time/calendar.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armours, type Weapon, weapons } from '../content/arms.ts'
import { type Spell, spells } from '../content/spells.ts'
import { difficulties, hazards, skills } from '../content/tables.ts'
import { damageKinds, defenceLabel, trackOf } from '../health/damage.ts'
import { breather, night } from '../health/rest.ts'
import { baseScore, highestScore, knowledgeFields, perCharacteristic } from '../sheet/characteristics.ts'
import { derive, hampered } from '../sheet/profile.ts'
import { characterSchema } from '../sheet/sheet.ts'
import { calendar } from '../time/calendar.ts'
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

function weaponCells({ use, bonus, weight, lethal, allowsShield, mostAttacks }: Weapon): Cell[] {
  const notes = [
    ...(lethal ? [] : [word('paper.nonLethal')]),
    ...(allowsShield ? [] : [word('paper.noShield')]),
    ...(mostAttacks ? [word('paper.mostAttacks', { count: mostAttacks })] : []),
  ]
  return [word('paper.weapon', { use, bonus: signed(bonus) }), weight, notes.length > 0 ? { list: notes } : '']
}

function spellCells({ kind, cost, power }: Spell): Cell[] {
  const effect = kind === 'healing' ? word('paper.healsMana') : (power ?? word('paper.anyPower'))
  return [word(`spellKind.${kind}`), cost ?? word('paper.anyMana'), effect]
}

function listGrids(context: Context): RuleGrid[] {
  const head = (...keys: (Key | '')[]): Cell[] => words<Key>('', ...keys)
  return [
    entryGrid(context, weapons, head('paper.damage', 'paper.kg', ''), weaponCells),
    entryGrid(context, armours, head('paper.armourClass', 'paper.kg'), ({ bonus, weight }) => [signed(bonus), weight]),
    entryGrid(context, spells, head('content.spell.kind', 'paper.mana', 'modifier.power'), spellCells),
    entryGrid(context, hazards, head('content.hazard.damage', 'content.hazard.turns'), ({ damage, turns }) => [
      damage,
      turns ?? none,
    ]),
    entryGrid(context, difficulties, head('content.difficulty.value'), ({ value }) => [value]),
    entryGrid(context, skills, head('content.skill.characteristic'), (skill) => [
      word(`score.${skill.characteristic}`),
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
  const affected = [...hampered.map((id) => word(`score.${id}`)), word('rollKind.spell')]
  const rows = affected.map((label) => [label, signed(-settings.loadPenalty)])
  return { rule: 'SAN-22', title: word('paper.penalty'), rows }
}

function recoveryGrid(): RuleGrid {
  const rows = [
    [duration(calendar, breather), word('paper.rest.breather')],
    [duration(calendar, HOUR), word('paper.rest.hour')],
    [duration(calendar, night * HOUR), word('paper.rest.night')],
  ]
  return { rule: 'SAN-30', title: word('paper.rest'), rows }
}

function creationGrid({ settings }: Context): RuleGrid {
  const rows = [
    [word('paper.base'), baseScore],
    [word('setting.creationBudget'), settings.creationBudget],
    [word('setting.creationCap'), settings.creationCap],
  ]
  return { rule: 'SAN-21', title: word('paper.creation'), rows }
}

export function tables(context: Context): RuleGrid[] {
  const fields = knowledgeFields.map((id) => [word(`knowledge.${id}`)])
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
    { rule: 'SAN-16', title: word('paper.fields'), rows: fields },
    creationGrid(context),
  ]
}
