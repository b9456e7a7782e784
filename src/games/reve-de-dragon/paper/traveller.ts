import { keysOf, recordOf } from '../../../engine/data.ts'
import type { RuleGrid } from '../../../engine/formats/paper.ts'
import { entryRows, range } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { itemList } from '../gear/wares.ts'
import { characteristics, type Derived, derive } from '../sheet/characteristics.ts'
import { allSkills } from '../sheet/own-skills.ts'
import { archetypeLevels, archetypeSlots, levelCost, valueCost } from '../sheet/progress/costs.ts'
import { families } from '../sheet/skills.ts'
import { word } from '../words.ts'
import { type Context, runs, table, words } from './cells.ts'

const derivedAt = (value: number): Derived => derive(recordOf(characteristics, () => value))

function skills(context: Context): RuleGrid {
  const rows = keysOf(families).map((family) => {
    const list = allSkills(context).flatMap((skill) => (skill.family === family ? skill.label : []))
    return [word(`family.${family}`), signed(families[family].base), { list }]
  })
  return table('RDD-09', 'skills', rows, { head: words('field.family', 'modifier.base', 'field.skills') })
}

export function travellerTables(context: Context): RuleGrid[] {
  const goods = entryRows(context, itemList, ({ encumbrance, price }) => [encumbrance, price])
  const bonuses = runs(range(1, 32), (build) => [signed(derivedAt(build).damageBonus)])
  const meals = runs(range(1, 24), (size) => [derivedAt(size).sustenance])
  const levelCosts = runs(range(-10, 11), (level) => [levelCost(level)], { above: true, show: signed })
  const slots = archetypeLevels.map((level) => [signed(level), archetypeSlots(level)])
  const valueCosts = runs(range(7, 20), (value) => [valueCost(value)])
  return [
    table('RDD-08', 'damageBonus', bonuses, { head: words('paper.build', 'derived.damageBonus') }),
    table('RDD-08', 'sustenance', meals, { head: words('score.size', 'derived.sustenance') }),
    skills(context),
    table('RDD-10', 'skillCosts', levelCosts, { head: words('paper.reached', 'paper.cost') }),
    table('RDD-11', 'archetype', slots, { head: words('field.level', 'field.skills') }),
    table('RDD-12', 'goods', goods, { head: words('field.name', 'paper.encumbrance', 'paper.price') }),
    table('RDD-63', 'valueCosts', valueCosts, { head: words('paper.reached', 'paper.cost') }),
  ]
}
