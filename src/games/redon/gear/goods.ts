import { keysOf } from '../../../engine/data.ts'
import { linkedId, linkTo } from '../../../engine/rules/content.ts'
import type { Goods, Ware } from '../../../engine/rules/goods.ts'
import type { Label } from '../../../engine/words/label.ts'
import { missiles, weapons } from '../content/arms.ts'
import { everydayGoods } from '../content/goods.ts'
import { type Belonging, gearKinds, gearLists, type Thing, thingSchema } from '../sheet/sheet.ts'
import type { Context, Redon } from '../types.ts'
import { refuse, word } from '../words.ts'
import { nameOf, wearOf } from './gear.ts'

const maxBelongings = 300

function belonging(thing: Thing, count: number): Belonging {
  return { ...thing, count, dropped: false, reloading: 0 }
}

/** With its magic and its wear, so that two of a kind can be told apart. */
export function thingLabel(context: Context, thing: Thing): Label {
  const name = nameOf(context, thing)
  const what = thing.magic > 0 ? word('good.magic', { what: name, magic: thing.magic }) : name
  const state = wearOf(context, belonging(thing, 1))
  return state === 'intact' ? what : word('good.worn', { what, state: word(`wear.${state}`) })
}

/** A price of 0 is one that the book does not give. */
function wareOf(context: Context, key: string, thing: Thing): Ware<Thing> {
  const entry =
    thing.kind === 'item'
      ? everydayGoods.get(context, linkedId(everydayGoods, thing.entry) ?? '')
      : gearLists[thing.kind].get(context, thing.type ?? '')
  return { key, thing, label: thingLabel(context, thing), price: entry?.price || undefined }
}

/** Fangs and claws stay with their owner. */
function isLoose(context: Context, { kind, type }: Thing): boolean {
  return kind !== 'weapon' || weapons.get(context, type ?? '')?.trait !== 'natural'
}

/** Anything else is worn, dropped or broken by the piece, which a stack would share. */
function stacks(context: Context, { kind, type }: Thing): boolean {
  return kind === 'item' || (kind === 'missile' && missiles.get(context, type ?? '')?.shoots === 'thrown')
}

/** What is received goes into the pack: taking it in hand is an action of its own (RED-24). */
export const goods: Goods<Redon, Thing> = {
  coins: [{ id: 'gold', value: 1 }],
  thing: thingSchema,
  plain: (name, entry) => thingSchema.parse({ name, ...(entry && { entry }) }),

  carried: (character, context) =>
    Object.entries(character.belongings)
      .filter(([, thing]) => isLoose(context, thing))
      .map(([id, { count, dropped, reloading, ...thing }]) => ({ ...wareOf(context, id, thing), count })),

  take(_play, { belongings }, key, count) {
    const stack = belongings[key] ?? refuse('notAtHand')
    stack.count -= count
    if (stack.count === 0) delete belongings[key]
  },

  give(play, { belongings, name }, thing, count) {
    if (!Number.isInteger(count)) refuse('wholeGoods')
    const held = Object.values(belongings)
    const isAlike = (other: Belonging): boolean => keysOf(thingSchema.shape).every((key) => other[key] === thing[key])
    const [piles, size] = stacks(play, thing) ? [1, count] : [count, 1]
    const stack = stacks(play, thing) ? held.find((other) => !other.dropped && isAlike(other)) : undefined
    if (stack) stack.count += count
    else if (held.length + piles > maxBelongings) refuse('cannotCarry', { name })
    else for (let pile = 0; pile < piles; pile++) belongings[play.newId()] = belonging(thing, size)
  },

  wares: (context) => [
    ...gearKinds
      .flatMap((kind) => gearLists[kind].offeredIds(context).map((type) => thingSchema.parse({ kind, type })))
      .filter((thing) => isLoose(context, thing))
      .map((thing) => wareOf(context, `${thing.kind}:${thing.type}`, thing)),
    ...everydayGoods
      .offeredIds(context)
      .map((id) => linkTo(everydayGoods, id))
      .map((entry) => wareOf(context, entry, thingSchema.parse({ entry }))),
  ],
}
