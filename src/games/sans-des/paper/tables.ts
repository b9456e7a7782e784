import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import type { Cell, RuleGrid } from '../../../engine/rules/paper.ts'
import { duration } from '../../../engine/rules/time.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armours, difficulties, hazards, skills, spells, weapons } from '../content.ts'
import { damageKinds, defenceLabel, trackOf } from '../health/damage.ts'
import { breather, night } from '../health/rest.ts'
import { highestScore, knowledgeFields, peasant, perCharacteristic } from '../sheet/characteristics.ts'
import { derive, hampered } from '../sheet/profile.ts'
import { characterSchema } from '../sheet/sheet.ts'
import { calendar, hour } from '../time/calendar.ts'
import type { Context } from '../types.ts'

/** Higher scores are for monsters, and would not fit on the GM's screen. */
const highestOnScreen = 20

const words = (...keys: string[]): Cell[] => keys.map((key) => (key ? word(key) : ''))

function byScore(context: Context, lowest: number, highest: number): RuleGrid {
  const columns = ['lightLoad', 'heavyLoad', 'breath', 'running', 'mana', 'attacks', 'sprint', 'swim'] as const
  const rows = Array.from({ length: highest - lowest + 1 }, (_, index) => {
    const characteristics = perCharacteristic(() => lowest + index)
    const derived = derive(characterSchema.parse({ id: 'any', name: 'any', characteristics }), context)
    return [lowest + index, ...columns.map((name) => derived[name])]
  })
  const head = words('score.stated', ...columns.map((name) => `paper.by.${name}`))
  return { rule: 'SAN-01', title: word('paper.byScore', { lowest, highest }), head, rows }
}

function listGrids(context: Context): RuleGrid[] {
  function grid<T extends ContentEntry>(
    list: ContentList<T>,
    columns: string[],
    cells: (entry: T) => Cell[],
  ): RuleGrid {
    const rows = list.offered(context).map(([id, entry]) => [list.label(context, id), ...cells(entry)])
    return { rule: list.rule, title: word(`content.${list.kind}`), head: words('', ...columns), rows }
  }
  return [
    grid(weapons, ['paper.damage', 'paper.kg', ''], ({ use, bonus, weight, lethal, allowsShield, mostAttacks }) => {
      const notes: Label[] = [
        ...(lethal ? [] : [word('paper.nonLethal')]),
        ...(allowsShield ? [] : [word('paper.noShield')]),
        ...(mostAttacks ? [word('paper.mostAttacks', { count: mostAttacks })] : []),
      ]
      return [word('paper.weapon', { use, bonus: signed(bonus) }), weight, notes.length > 0 ? { list: notes } : '']
    }),
    grid(armours, ['paper.armourClass', 'paper.kg'], ({ bonus, weight }) => [signed(bonus), weight]),
    grid(spells, ['content.spell.kind', 'paper.mana', 'modifier.power'], ({ kind, cost, power }) => [
      word(`spellKind.${kind}`),
      cost ?? word('paper.anyMana'),
      kind === 'healing' ? word('paper.healsMana') : (power ?? word('paper.anyPower')),
    ]),
    grid(hazards, ['content.hazard.damage', 'content.hazard.turns'], ({ damage, turns }) => [damage, turns ?? '—']),
    grid(difficulties, ['content.difficulty.value'], ({ value }) => [value]),
    grid(skills, ['content.skill.characteristic'], ({ characteristic }) => [word(`score.${characteristic}`)]),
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
  return { rule: 'SAN-24', title, head: words('', 'paper.raw', 'paper.defence', 'paper.goesTo'), rows }
}

function penaltyGrid({ settings }: Context): RuleGrid {
  const rows = [...hampered.map((id) => `score.${id}`), 'rollKind.spell'].map((key) => [
    word(key),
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
