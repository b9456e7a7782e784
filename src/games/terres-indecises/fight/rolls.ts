import { type Modifier, sum } from '../../../engine/play.ts'
import { add, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import { asNextAction, circumstances, modifier, type RollKind, type Test } from '../checks/checks.ts'
import { aptitudes } from '../content/peoples.ts'
import { type WeaponClass, weapons } from '../content/weapons.ts'
import { type Arm, weaponLabel, weaponNamed } from '../gear/arms.ts'
import { aptitudesOf } from '../sheet/aptitudes.ts'
import { levelOf, type Pair } from '../sheet/levels.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

/** IND-20, IND-47 */
const pairs = {
  strong: { characteristic: 'power', skill: 'melee' },
  deft: { characteristic: 'deftness', skill: 'melee' },
  shot: { characteristic: 'deftness', skill: 'shooting' },
  spell: { characteristic: 'wits', skill: 'magic' },
  dodge: { characteristic: 'deftness', skill: 'dodge' },
} satisfies Record<string, Pair>

function meleePair(context: Context, character: Character, weight: WeaponClass, held: Id | null): Pair {
  if (weight === 'heavy') return pairs.strong
  const deftness = levelOf(context, character, { characteristic: 'deftness' }, held)
  return deftness > levelOf(context, character, { characteristic: 'power' }, held) ? pairs.deft : pairs.strong
}

function attackPair(context: Context, character: Character, arm: Arm, held: Id | null): Pair {
  if (arm.mode === 'melee') return meleePair(context, character, arm.class, held)
  return arm.spell ? pairs.spell : pairs.shot
}

/** A weapon that is yet to be drawn will be in hand when it strikes. */
function heldFor(character: Character, arm: Arm): Id | null {
  return arm.weapon ?? character.wielded
}

export function attackLevel(context: Context, character: Character, arm: Arm): number {
  const held = heldFor(character, arm)
  return levelOf(context, character, attackPair(context, character, arm, held), held)
}

export function attackTest(context: Context, character: Character, arm: Arm, adjustment = 0): Test {
  const wielded = heldFor(character, arm)
  const pair = attackPair(context, character, arm, wielded)
  const level = levelOf(context, character, pair, wielded)
  const kinds: RollKind[] = arm.spell ? ['attack', 'magic'] : ['attack']
  const modifiers = circumstances(context, character, kinds, adjustment, 'IND-20')
  return asNextAction({ by: character.id, for: 'attack', rule: 'IND-20', level, pair, wielded, modifiers }, character)
}

/** IND-11, IND-20. An aptitude makes the penalty smaller, and never turns it into a bonus. */
function projectileModifiers(context: Context, character: Character): Modifier[] {
  const modifiers = nonZero(modifier(-context.settings.projectilePenalty, 'projectile', 'IND-20'))
  for (const [id, { projectileRelief }] of aptitudesOf(context, character)) {
    const value = Math.min(projectileRelief, -sum(modifiers))
    add(modifiers, modifier(value, aptitudes.label(context, id), 'IND-11'))
  }
  return modifiers
}

/** IND-20. A dodge is free, so it takes no bonus from IND-23. */
export function dodgeTest(context: Context, character: Character, isProjectile: boolean, adjustment = 0): Test {
  const { id: by, wielded } = character
  const level = levelOf(context, character, pairs.dodge)
  const given = circumstances(context, character, ['defence'], adjustment, 'IND-20')
  const modifiers = isProjectile ? projectileModifiers(context, character).concat(given) : given
  return { by, for: 'dodge', rule: 'IND-20', level, pair: pairs.dodge, wielded, modifiers }
}

/** IND-20: nothing without a melee weapon in hand. */
export function parryTest(context: Context, character: Character, adjustment = 0): Test | undefined {
  const { id: by, wielded } = character
  const held = weaponNamed(character, wielded)
  const kind = held && weapons.get(context, held.kind)
  const profile = kind?.natural ? undefined : kind?.profiles.find(({ mode }) => mode === 'melee')
  if (!held || !profile) return undefined
  const label = word('roll.parry', { weapon: weaponLabel(context, held) })
  const pair = meleePair(context, character, profile.class, wielded)
  const level = levelOf(context, character, pair)
  const modifiers = circumstances(context, character, ['defence'], adjustment, 'IND-20')
  return asNextAction({ by, for: 'parry', rule: 'IND-20', level, pair, wielded, modifiers, label }, character)
}
