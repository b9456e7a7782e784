import { own } from '../../engine/data.ts'
import { type Label, word } from '../../engine/label.ts'
import type { Id } from '../../engine/state.ts'
import { dayOf } from './calendar.ts'
import type { DamageType } from './content/armour.ts'
import { type Spell, spells } from './content/magic.ts'
import {
  bareHands,
  classSteps,
  type Mode,
  type Power,
  type Profile,
  type WeaponClass,
  weapons,
} from './content/weapons.ts'
import type { Context } from './shape.ts'
import type { Character, Weapon } from './sheet.ts'

/** Names fists, elbows and heads where a command takes a weapon. */
export const UNARMED = 'unarmed'

/** One way to hurt someone: a weapon under one of its profiles and damage types, bare hands or a spell. */
export interface Arm {
  /** The weapon's id on the sheet. */
  weapon: Id | null
  spell?: Id
  label: Label
  mode: Mode
  class: WeaponClass
  damage: DamageType
  /** Added to the matrix's wound steps. */
  steps: number
  range: number
  /** `null` if it needs no loading. */
  loaded: number | null
}

export function weaponLabel(context: Context, { name, kind }: Pick<Weapon, 'name' | 'kind'>): Label {
  return name ? { text: name } : weapons.label(context, kind)
}

/** IND-31: the most shots that a weapon of this kind can be made to hold; 0 if it needs no loading. */
export function mostShots(context: Context, { kind }: Weapon): number {
  return Math.max(0, ...(weapons.get(context, kind)?.profiles.map(({ shots }) => shots) ?? []))
}

export function loadedOf({ loaded, capacity }: Weapon): number {
  return loaded ?? capacity
}

/** IND-33 */
export function isLegendary(context: Context, weapon: Weapon): boolean {
  return weapon.legendary || weapons.get(context, weapon.kind)?.legendary === true
}

function armOf({ mode, class: weight, range }: Profile, damage: DamageType, label: Label): Arm {
  return { weapon: null, label, mode, class: weight, damage, steps: classSteps[weight], range, loaded: null }
}

export const fists = armOf(bareHands, 'blunt', word('arm.unarmed'))

/** IND-28 to IND-33 */
export function armsOfWeapon(context: Context, character: Character, id: Id | null): Arm[] {
  const weapon = own(character.weapons, id)
  if (!weapon) return []
  const label = weaponLabel(context, weapon)
  const extra = Number(isLegendary(context, weapon))
  const arms: Arm[] = []
  for (const profile of weapons.get(context, weapon.kind)?.profiles ?? []) {
    for (const damage of profile.damage) {
      const arm = armOf(profile, damage, label)
      arm.weapon = id
      arm.steps += extra
      if (profile.mode === 'ranged' && profile.shots > 0) arm.loaded = loadedOf(weapon)
      arms.push(arm)
    }
  }
  return arms
}

/** IND-47 */
export function armOfSpell(context: Context, id: Id, { damage, steps, range }: Spell): Arm {
  const label = spells.label(context, id)
  return { weapon: null, spell: id, label, mode: 'ranged', class: 'light', damage, steps, range, loaded: null }
}

export function armsOf(context: Context, character: Character): Arm[] {
  const arms: Arm[] = []
  for (const id of Object.keys(character.weapons)) arms.push(...armsOfWeapon(context, character, id))
  arms.push(fists)
  for (const id of character.spells) {
    const spell = spells.get(context, id)
    if (spell?.attack) arms.push(armOfSpell(context, id, spell))
  }
  return arms
}

export interface PowerLeft extends Power {
  index: number
  left: number
}

/** IND-34: uses come back with each new day. */
export function powersOf(context: Context, weapon: Weapon): PowerLeft[] {
  const used = weapon.usedOn === dayOf(context.clock.now) ? weapon.used : {}
  const powers = weapons.get(context, weapon.kind)?.powers ?? []
  return powers.map((power, index) => ({ ...power, index, left: Math.max(0, power.usesPerDay - (used[index] ?? 0)) }))
}

export function spendPower(context: Context, weapon: Weapon, { index }: PowerLeft): void {
  const today = dayOf(context.clock.now)
  if (weapon.usedOn !== today) Object.assign(weapon, { used: {}, usedOn: today })
  weapon.used[index] = (weapon.used[index] ?? 0) + 1
}
