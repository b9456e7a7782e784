import { linkedId } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { type Armour, armours, type Weapon, weapons } from '../content/arms.ts'
import { type EverydayGood, everydayGoods } from '../content/goods.ts'
import type { Belonging, Character, Thing } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

export const unarmed: Id = 'unarmed'

/** A belonging, with the entry that gives its figures. */
export interface Piece<T> {
  id: Id
  entry: T
  belonging: Pick<Belonging, 'name' | 'weapon' | 'armour' | 'entry'>
}
export type Arm = Piece<Weapon>

export interface Gear {
  /** In kilograms. */
  carried: number
  /** Bare hands come last, and are always there. */
  arms: Arm[]
  armour: Piece<Armour> | undefined
  shield: Piece<Armour> | undefined
}

export function belongingLabel(context: Context, { name, weapon, armour, entry }: Piece<unknown>['belonging']): Label {
  if (name) return { text: name }
  if (weapon) return weapons.label(context, weapon)
  if (armour) return armours.label(context, armour)
  const good = linkedId(everydayGoods, entry)
  return good ? everydayGoods.label(context, good) : word('field.belonging')
}

export function entryOf(context: Context, { weapon, armour }: Thing): Weapon | Armour | undefined {
  return weapon ? weapons.get(context, weapon) : armour ? armours.get(context, armour) : undefined
}

export function everydayGoodOf(context: Context, { entry }: Thing): EverydayGood | undefined {
  const id = linkedId(everydayGoods, entry)
  return id === undefined ? undefined : everydayGoods.get(context, id)
}

/** Of one of them. */
export function weightOf(context: Context, thing: Thing, entry = entryOf(context, thing)): number {
  return thing.weight ?? (entry ?? everydayGoodOf(context, thing))?.weight ?? 0
}

/** Ties go by id, since the order of a record's keys does not survive an undo. */
function byBonus(a: Piece<{ bonus: number }>, b: Piece<{ bonus: number }>): number {
  return b.entry.bonus - a.entry.bonus || (a.id < b.id ? -1 : 1)
}

function better(worn: Piece<Armour> | undefined, other: Piece<Armour>): Piece<Armour> {
  return worn && byBonus(worn, other) < 0 ? worn : other
}

/** SAN-25: one armour and one shield count, the best of those that are worn. */
export function gearOf(context: Context, { belongings }: Pick<Character, 'belongings'>): Gear {
  let carried = 0
  let armour: Gear['armour']
  let shield: Gear['shield']
  const arms: Arm[] = []
  for (const [id, belonging] of Object.entries(belongings)) {
    if (belonging.count === 0) continue
    const entry = entryOf(context, belonging)
    carried += weightOf(context, belonging, entry) * belonging.count
    if (entry && 'use' in entry) arms.push({ id, entry, belonging })
    else if (!entry || belonging.stowed) continue
    else if (entry.shield) shield = better(shield, { id, entry, belonging })
    else armour = better(armour, { id, entry, belonging })
  }
  const bareHands = { id: unarmed, entry: weapons.get(context, unarmed) as Weapon, belonging: { weapon: unarmed } }
  // Tenths of a kilogram must add up to a limit, not to a hair above it.
  return { carried: Math.round(carried * 1000) / 1000, arms: [...arms.sort(byBonus), bareHands], armour, shield }
}

/** That weapon or, if it is gone, the strongest one left. */
export function armNamed({ arms }: Gear, id: Id | null | undefined): Arm {
  return arms.find((arm) => arm.id === id) ?? (arms[0] as Arm)
}
