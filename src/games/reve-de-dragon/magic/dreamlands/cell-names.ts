import type { Context } from '../../../../engine/play.ts'
import { contentList } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { entrySchema } from '../../sheet/schemas.ts'
import { word } from '../../words.ts'
import { typedCell } from '../marks/acts.ts'
import { type Cell, terrainOf } from './map.ts'

/** RDD-72 */
export const cellNameList = contentList({
  kind: 'cellName',
  rule: 'RDD-72',
  schema: entrySchema({ cell: typedCell }),
  entries: {},
  inForce: true,
})

/** Of two names for one cell, the later holds. */
export function namingOf(context: Context, cell: Cell): { id: Id; name: string } | undefined {
  const [id, entry] = cellNameList.offered(context).findLast(([, each]) => each.cell === cell) ?? []
  return id && entry?.name ? { id, name: entry.name } : undefined
}

/** Its proper name, or else its terrain, with its coordinates. */
export function cellName(context: Context, cell: Cell): Label {
  const name = namingOf(context, cell)?.name
  return word('dream.cell', { terrain: name ? { text: name } : word(`terrain.${terrainOf(cell)}`), cell })
}
