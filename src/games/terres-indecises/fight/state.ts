import * as z from 'zod'
import type { Sight } from '../../../engine/game.ts'
import { fighterViews, seenBy } from '../../../engine/rules/fights.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import type { Play } from '../types.ts'

const fighter = z.strictObject({
  id: idSchema,
  side: z.string().min(1).max(40),
  /** IND-18: the roll, then what breaks its ties. */
  initiative: z.int().min(-1000).max(2000).nullable(),
  level: z.number(),
  entry: z.int().min(0),
  /** The last one attacked, offered again. */
  target: idSchema.nullable(),

  // The rest lasts one turn.
  actionPoints: z.int().min(0).max(1000),
  /** Has had their place in the order. Points that are left may still parry. */
  done: z.boolean(),
  /** IND-15 */
  healed: z.boolean(),
  /** IND-40: no Vitality test is left this turn. */
  tested: z.boolean(),
  /** IND-42, IND-43: has been unconscious this turn, and so acts on the next at best. */
  sidelined: z.boolean(),
})
export type Fighter = z.output<typeof fighter>

export const fightSchema = z
  .strictObject({
    id: idSchema,
    /** 0 until the first begins. */
    turn: z.int().min(0),
    turnBegan: z.int(),
    order: z.array(idSchema),
    active: idSchema.nullable(),
    fighters: z.record(idSchema, fighter),
  })
  .refine(({ active, fighters }) => active === null || Object.hasOwn(fighters, active), 'other')
export type Fight = z.output<typeof fightSchema>

export function activeIn({ fighters, active }: Fight): Fighter | undefined {
  return active === null ? undefined : fighters[active]
}

export function fighterOf(play: Play, { id }: { id: Id }): Fighter | undefined {
  return play.fightOf(id)?.fighters[id]
}

export function inOrder({ order, fighters }: Fight): Fighter[] {
  return order.map((id) => fighters[id]).filter((fighter) => fighter !== undefined)
}

export function newFighter(id: Id, side: string): Fighter {
  return {
    id,
    side,
    initiative: null,
    level: 0,
    entry: 0,
    target: null,
    actionPoints: 0,
    done: false,
    healed: false,
    tested: false,
    sidelined: false,
  }
}

/** Of a foe, players see its side and its place in the order. The order of entry would betray the hidden. */
export function fightView(fight: Fight, sightOf: (who: Id) => Sight): Fight {
  const seen = (who: Id | null): Id | null => seenBy(sightOf, who)
  const fighters = fighterViews(inOrder(fight), sightOf, (known) => {
    const shown = sightOf(known.id) === 'open' ? known : { ...newFighter(known.id, known.side), done: known.done }
    return { ...shown, entry: 0, target: seen(shown.target) }
  })
  const { id, turn, turnBegan } = fight
  return { id, turn, turnBegan, order: fight.order.filter(seen), active: seen(fight.active), fighters }
}
