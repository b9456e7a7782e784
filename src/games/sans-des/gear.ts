import { type Label, word } from '../../engine/label.ts'
import type { Id } from '../../engine/state.ts'
import { type Armour, armours, type Weapon, weapons } from './lists.ts'
import type { Context } from './shape.ts'
import type { Belonging, Character, Thing } from './sheet.ts'

export const unarmed: Id = 'unarmed'

/** A belonging, with the entry that gives its figures. */
export interface Piece<T> {
  id: Id
  entry: T
  belonging: Pick<Belonging, 'name' | 'weapon' | 'armour'>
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

export function belongingLabel(context: Context, { name, weapon, armour }: Piece<unknown>['belonging']): Label {
  if (name) return { text: name }
  if (weapon) return weapons.label(context, weapon)
  return armour ? armours.label(context, armour) : word('field.belonging')
}

export function entryOf(context: Context, { weapon, armour }: Thing): Weapon | Armour | undefined {
  return weapon ? weapons.get(context, weapon) : armour ? armours.get(context, armour) : undefined
}

/** Of one of them. */
export function weightOf(context: Context, thing: Thing): number {
  return thing.weight ?? entryOf(context, thing)?.weight ?? 0
}

/** SAN-25: one armour and one shield count, the best of those that are worn. */
export function gearOf(context: Context, { belongings }: Pick<Character, 'belongings'>): Gear {
  const gear: Gear = { carried: 0, arms: [], armour: undefined, shield: undefined }
  // Sorted, since the order of a record's keys does not survive an undo.
  for (const id of Object.keys(belongings).sort()) {
    const belonging = belongings[id]
    if (!belonging?.count) continue
    gear.carried += weightOf(context, belonging) * belonging.count
    const weapon = belonging.weapon && weapons.get(context, belonging.weapon)
    if (weapon) gear.arms.push({ id, entry: weapon, belonging })
    const entry = belonging.armour && !belonging.stowed && armours.get(context, belonging.armour)
    if (!entry) continue
    const slot = entry.shield ? 'shield' : 'armour'
    if (entry.bonus > (gear[slot]?.entry.bonus ?? Number.NEGATIVE_INFINITY)) gear[slot] = { id, entry, belonging }
  }
  gear.arms.sort((a, b) => b.entry.bonus - a.entry.bonus)
  gear.arms.push({ id: unarmed, entry: weapons.get(context, unarmed) as Weapon, belonging: { weapon: unarmed } })
  // Tenths of a kilogram must add up to a limit, not to a hair above it.
  gear.carried = Math.round(gear.carried * 1000) / 1000
  return gear
}

/** That weapon or, if it is gone, the strongest one left. */
export function armNamed({ arms }: Gear, id: Id | null): Arm {
  return arms.find((arm) => arm.id === id) ?? (arms[0] as Arm)
}
