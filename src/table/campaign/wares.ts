import type { Game } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import { linkTo } from '../../engine/rules/content.ts'
import type { Ware } from '../../engine/rules/goods.ts'
import type { Label } from '../../engine/words/label.ts'
import { listingOf } from './lists/listings.ts'
import { things } from './lists/things.ts'

/** Its `label` is what players know it as. */
export interface GmWare extends Ware {
  /** For the GM's eyes, and for finding it by name. */
  trueLabel: Label
}

/** What is for sale. For the GM, also what is backstage. */
export function waresOf({ goods }: Pick<Game, 'goods'>, context: Context): Ware[] {
  const plain = things.offered(context).map(([id, { name = '', price }]): Ware => {
    const key = linkTo(things, id)
    return { key, label: { text: name }, thing: goods.plain(name, key), ...(price !== undefined && { price }) }
  })
  return [...goods.wares(context), ...plain]
}

/** The entry that a ware comes from. Its key starts with `<kind>:<id>`. */
export function entryOfWare({ key }: Pick<Ware, 'key'>): { kind: string; id: string } {
  const [kind = '', id = ''] = key.split(':')
  return { kind, id }
}

/** Everything that the GM can hand over, offered or not. */
export function gmWares(game: Pick<Game, 'goods'>, { clock, settings, content }: Context): GmWare[] {
  return waresOf(game, { clock, settings, content, isGm: true }).map((ware) => {
    const { kind, id } = entryOfWare(ware)
    const name = listingOf({ content }, kind, id)?.trueName
    return { ...ware, trueLabel: name ? { text: name } : ware.label }
  })
}

/** For finding a ware by its name: the GM's own win over the game's. */
export function ownWaresFirst(game: Pick<Game, 'goods'>, context: Context): GmWare[] {
  function isOwn(ware: Ware): number {
    const { kind, id } = entryOfWare(ware)
    return Number(listingOf(context, kind, id) !== undefined)
  }
  return gmWares(game, context).sort((a, b) => isOwn(b) - isOwn(a))
}
