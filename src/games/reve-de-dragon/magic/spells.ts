import { own } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import { contentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { Person } from '../sheet/sheet.ts'
import { type Cell, terrainOf } from './map.ts'
import { type Spell, spellSchema } from './state.ts'

const ritual = (figures: Partial<Spell>): Spell => spellSchema.parse({ path: 'narcos', ritual: true, ...figures })

/** RDD-56 */
const entries = {
  enchantment: ritual({ terrains: ['city'], difficulty: -4, cost: 1, variableCost: true, onPotion: 'enchant' }),
  purification: ritual({ terrains: ['necropolis'], difficulty: -4, cost: 4, onPotion: 'purify' }),
  permanence: ritual({ terrains: ['sanctuary'], difficulty: -5, cost: 5, thresholdCost: 1, onPotion: 'fix' }),
}

export const spellList = contentList<Spell>({
  kind: 'spell',
  learnt: { path: ['spells'], as: {} },
  rule: 'RDD-61',
  schema: spellSchema,
  entries,
})

/** RDD-10: what a variable difficulty counts as, until someone says otherwise. */
export const usualDifficulty = -7

export function spellOf(context: Context, person: Person, id: Id): Spell | undefined {
  const known = own(person.spells, id)
  return known && (known.own ?? spellList.get(context, id))
}

export function spellName(context: Context, person: Person, id: Id): Label {
  const name = own(person.spells, id)?.own?.name
  return name ? { text: name } : spellList.label(context, id)
}

/** RDD-61 */
export function suits({ cell: named, terrains }: Spell, cell: Cell): boolean {
  return named === cell || terrains.includes(terrainOf(cell)) || (named === null && terrains.length === 0)
}
