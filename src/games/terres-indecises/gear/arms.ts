import type { Id } from '../../../engine/state.ts'
import { dayOf } from '../../../engine/time/calendar.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { DamageType } from '../content/armour.ts'
import { type Spell, spells } from '../content/magic.ts'
import { classSteps, type Mode, type Power, type WeaponClass, type WeaponKind, weapons } from '../content/weapons.ts'
import type { Character, Weapon } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

/** Names fists, elbows and heads where a command takes a weapon. */
export const UNARMED = 'unarmed'

/** One way to hurt someone: a weapon under one of its profiles and damage types, bare hands or a spell. */
export interface Arm {
  /** The weapon's id on the sheet. */
  weapon: Id | null
  spell: Id | null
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

export function weaponNamed(character: Character, id: Id | null): Weapon | undefined {
  return id === null ? undefined : character.weapons[id]
}

export function weaponLabel(context: Context, { name, kind }: Pick<Weapon, 'name' | 'kind'>): Label {
  return name ? { text: name } : weapons.label(context, kind)
}

/** IND-31: the most shots that a weapon of this kind can be made to hold; 0 if it needs no loading. */
export function maxShots(context: Context, { kind }: Pick<Weapon, 'kind'>): number {
  return Math.max(0, ...(weapons.get(context, kind)?.profiles.map(({ shots }) => shots) ?? []))
}

export function loadedOf({ loaded, capacity }: Weapon): number {
  return loaded ?? capacity
}

/** IND-33 */
export function isLegendary(weapon: Weapon, kind: WeaponKind | undefined): boolean {
  return weapon.legendary || kind?.legendary === true
}

export const fists: Arm = {
  weapon: null,
  spell: null,
  label: word('arm.unarmed'),
  mode: 'melee',
  class: 'unarmed',
  damage: 'blunt',
  steps: classSteps.unarmed,
  range: 0,
  loaded: null,
}

/** IND-28 to IND-33 */
export function armsOfWeapon(context: Context, character: Character, id: Id | null): Arm[] {
  const weapon = weaponNamed(character, id)
  const kind = weapon && weapons.get(context, weapon.kind)
  if (!weapon || !kind) return []
  const label = weaponLabel(context, weapon)
  const arms: Arm[] = []
  for (const { mode, class: weight, damage: types, shots, range } of kind.profiles) {
    const steps = classSteps[weight] + Number(isLegendary(weapon, kind))
    const loaded = mode === 'ranged' && shots > 0 ? loadedOf(weapon) : null
    for (const damage of types)
      arms.push({ weapon: id, spell: null, label, mode, class: weight, damage, steps, range, loaded })
  }
  return arms
}

/** IND-47 */
export function armOfSpell(context: Context, id: Id, { damage, steps, range }: Spell): Arm {
  const label = spells.label(context, id)
  return { weapon: null, spell: id, label, mode: 'ranged', class: 'light', damage, steps, range, loaded: null }
}

/** IND-31 */
export function isOutOfRange({ mode, range }: Arm, metres = 0): boolean {
  return mode === 'ranged' && range > 0 && metres > range
}

/** With fangs or claws out, there are no bare hands to fall back on. */
export function isBeast(context: Context, character: Character): boolean {
  const held = weaponNamed(character, character.wielded)
  return held !== undefined && weapons.get(context, held.kind)?.natural === true
}

export function armsOf(context: Context, character: Character): Arm[] {
  const arms = [...Object.keys(character.weapons).flatMap((id) => armsOfWeapon(context, character, id)), fists]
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
  const powers = weapons.get(context, weapon.kind)?.powers ?? []
  const used = weapon.usedOn === dayOf(context.clock.now) ? weapon.used : {}
  return powers.map((power, index) => ({ index, left: Math.max(0, power.usesPerDay - (used[index] ?? 0)), ...power }))
}

export function spendPower(context: Context, weapon: Weapon, { index }: PowerLeft): void {
  const today = dayOf(context.clock.now)
  if (weapon.usedOn !== today) Object.assign(weapon, { used: {}, usedOn: today })
  weapon.used[index] = (weapon.used[index] ?? 0) + 1
}

/** IND-19, IND-29: a point to strike, one to draw the weapon first, one for momentum. */
export function attackCost({ wielded }: Character, { weapon }: Arm, momentum: boolean): number {
  return 1 + Number(weapon !== null && weapon !== wielded) + Number(momentum)
}
