import { keysOf, recordOf } from '../../../engine/data.ts'
import type { RuleGrid } from '../../../engine/rules/paper.ts'
import { entryRows, range } from '../../../engine/rules/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { itemList } from '../gear/wares.ts'
import { characteristics, type Derived, derive } from '../sheet/characteristics.ts'
import { archetypeLevels, archetypeSlots, levelCost, valueCost } from '../sheet/costs.ts'
import { ownSkillsOf } from '../sheet/own-skills.ts'
import { families, skillsIn } from '../sheet/skills.ts'
import { word } from '../words.ts'
import { type Context, runs, table, words } from './cells.ts'

const derivedAt = (value: number): Derived => derive(recordOf(characteristics, () => value))

function skills(context: Context): RuleGrid {
  const rows = keysOf(families).map((family) => {
    const added = ownSkillsOf(context).flatMap((skill) => (skill.family === family ? skill.label : []))
    const list = [...skillsIn(family).map((skill) => word(`skill.${skill}`)), ...added]
    return [word(`family.${family}`), signed(families[family].base), { list }]
  })
  return table('RDD-09', 'skills', words('field.family', 'modifier.base', 'field.skills'), rows)
}

export function travellerTables(context: Context): RuleGrid[] {
  const goods = entryRows(context, itemList, ({ encumbrance, price }) => [encumbrance, price])
  return [
    table(
      'RDD-08',
      'damageBonus',
      words('paper.build', 'derived.damageBonus'),
      runs(range(1, 32), (build) => [signed(derivedAt(build).damageBonus)]),
    ),
    table(
      'RDD-08',
      'sustenance',
      words('score.size', 'derived.sustenance'),
      runs(range(1, 24), (size) => [derivedAt(size).sustenance]),
    ),
    skills(context),
    table(
      'RDD-10',
      'skillCosts',
      words('paper.reached', 'paper.cost'),
      runs(range(-10, 11), (level) => [levelCost(level)], { above: true, show: signed }),
    ),
    table(
      'RDD-11',
      'archetype',
      words('field.level', 'field.skills'),
      archetypeLevels.map((level) => [signed(level), archetypeSlots(level)]),
    ),
    table('RDD-12', 'goods', words('field.name', 'paper.encumbrance', 'paper.price'), goods),
    table(
      'RDD-63',
      'valueCosts',
      words('paper.reached', 'paper.cost'),
      runs(range(7, 20), (value) => [valueCost(value)]),
    ),
  ]
}
