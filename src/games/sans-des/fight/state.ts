import * as z from 'zod'
import type { Sight } from '../../../engine/game.ts'
import { fighterViews } from '../../../engine/rules/fights.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { points } from '../content/fields.ts'
import { word } from '../words.ts'

export const modifierSchema = z.int().min(-100).max(100)
export const actionText = z.string().trim().max(200)

/** SAN-23: the one thing that a fighter does on their turn. Whatever it is, they may change weapon first. */
const intention = z.discriminatedUnion('action', [
  /** One target for each attack; the last one takes those that are left. */
  z.strictObject({ action: z.literal('attack'), weapon: idSchema, targets: z.array(idSchema).min(1).max(10) }),
  z.strictObject({
    action: z.literal('spell'),
    weapon: idSchema,
    spell: idSchema,
    mana: points,
    target: idSchema,
    difficulty: points.optional(),
  }),
  z.strictObject({ action: z.literal('flee'), weapon: idSchema }),
  z.strictObject({ action: z.literal('other'), weapon: idSchema, text: actionText }),
])
export type Intention = z.output<typeof intention>

const fighter = z.strictObject({
  id: idSchema,
  side: z.string().min(1).max(40),
  intention: intention.nullable(),
  /** Whether the intention is for this turn, or is left from an earlier one. */
  declared: z.boolean(),
  /** SAN-24: the GM adds it to this fighter's raw damage. */
  modifier: modifierSchema,
  /** SAN-29: goes after an enemy who flees. */
  pursues: z.boolean(),
})
export type Fighter = z.output<typeof fighter>

export const fightSchema = z.strictObject({
  id: idSchema,
  turn: z.int().min(1),
  turnBegan: z.int(),
  /** SAN-28, as last announced. */
  stalemate: z.boolean(),
  powerless: z.array(z.string()),
  fighters: z.record(idSchema, fighter),
})
export type Fight = z.output<typeof fightSchema>

export function newFighter(id: Id, side: string): Fighter {
  return { id, side, intention: null, declared: false, modifier: 0, pursues: true }
}

export function targetsOf(intention: Intention | null | undefined): Id[] {
  if (intention?.action === 'attack') return intention.targets
  return intention?.action === 'spell' ? [intention.target] : []
}

export function sideLabel(side: string): Label {
  return side === 'party' || side === 'foes' ? word(`side.${side}`) : { text: side }
}

export function fightView(fight: Fight, sightOf: (who: Id) => Sight): Fight {
  const all = Object.values(fight.fighters)
  const fighters = fighterViews(all, sightOf, (fighter) => {
    if (sightOf(fighter.id) === 'veiled') return newFighter(fighter.id, fighter.side)
    const namesHidden = targetsOf(fighter.intention).some((who) => sightOf(who) === 'hidden')
    return namesHidden ? { ...fighter, intention: null } : fighter
  })
  const { id, turn, turnBegan, stalemate } = fight
  const powerless = all.every(({ id }) => sightOf(id) === 'open') ? fight.powerless : []
  return { id, turn, turnBegan, stalemate, powerless, fighters }
}
