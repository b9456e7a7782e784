import { own } from '../../../../engine/data.ts'
import type { Context } from '../../../../engine/play.ts'
import { contentList } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import type { Person } from '../../sheet/sheet.ts'
import { type Cell, terrainOf } from '../dreamlands/map.ts'
import { type Path, paths, type Spell, spellSchema } from '../state.ts'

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
  namedIn: ['studies'],
  rule: 'RDD-61',
  schema: spellSchema,
  entries,
})

/** RDD-10: what a variable difficulty counts as, until someone says otherwise. */
export const usualDifficulty = -7

/** RDD-68 */
export function pathsOf({ path, otherPaths = [] }: Spell): Path[] {
  return paths.filter((each) => each === path || otherPaths.includes(each))
}

/** RDD-10: for someone who has this level in its path. */
export function priceAt({ difficulty }: Spell, level: number): number {
  const size = -(difficulty ?? usualDifficulty)
  return 10 * size + 20 * Math.max(0, size - level - 3)
}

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
