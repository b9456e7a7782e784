import { own } from '../../../engine/data.ts'
import { word } from '../../../engine/label.ts'
import { type Modifier, sum } from '../../../engine/play.ts'
import { aptitudesOf } from '../aptitudes.ts'
import { type Arm, armsOfWeapon } from '../arms.ts'
import { aptitudes } from '../content/peoples.ts'
import { weapons } from '../content/weapons.ts'
import { levelsOf } from '../levels.ts'
import { asNextAction, circumstances, modifier, type Test } from '../rolls.ts'
import type { Context } from '../shape.ts'
import type { Character } from '../sheet.ts'

/** IND-20, IND-47 */
export function attackLevels(context: Context, character: Character, arm: Arm): Modifier[] {
  if (arm.spell) return levelsOf(context, character, { characteristic: 'wits', skill: 'magic' })
  // A weapon that is yet to be drawn will be in hand when it strikes.
  const held = arm.weapon ?? character.wielded
  if (arm.mode === 'ranged') return levelsOf(context, character, { characteristic: 'deftness', skill: 'shooting' })
  const strong = levelsOf(context, character, { characteristic: 'power', skill: 'melee' }, held)
  if (arm.class === 'heavy') return strong
  const deft = levelsOf(context, character, { characteristic: 'deftness', skill: 'melee' })
  return sum(deft) > sum(strong) ? deft : strong
}

export function attackTest(context: Context, character: Character, arm: Arm, adjustment = 0): Test {
  const levels = attackLevels(context, character, arm)
  const modifiers = circumstances(
    context,
    character,
    arm.spell ? ['attack', 'magic'] : ['attack'],
    adjustment,
    'IND-20',
  )
  return asNextAction({ by: character.id, for: 'attack', rule: 'IND-20', levels, modifiers }, character)
}

/** IND-11, IND-20. An aptitude makes the penalty smaller, and never turns it into a bonus. */
function projectileModifiers(context: Context, character: Character): Modifier[] {
  const modifiers = modifier(-context.settings.projectilePenalty, 'projectile', 'IND-20')
  for (const [id, { projectileRelief }] of aptitudesOf(context, character)) {
    const value = Math.min(projectileRelief, -sum(modifiers))
    if (value !== 0) modifiers.push({ value, label: aptitudes.label(context, id), rule: 'IND-11' })
  }
  return modifiers
}

/** IND-20. A dodge is free, so it takes no bonus from IND-23. */
export function dodgeTest(context: Context, character: Character, isProjectile: boolean, adjustment = 0): Test {
  const levels = levelsOf(context, character, { characteristic: 'deftness', skill: 'dodge' })
  const modifiers = isProjectile ? projectileModifiers(context, character) : []
  modifiers.push(...circumstances(context, character, ['defence'], adjustment, 'IND-20'))
  return { by: character.id, for: 'dodge', rule: 'IND-20', levels, modifiers }
}

/** IND-20: nothing without a melee weapon in hand. */
export function parryTest(context: Context, character: Character, adjustment = 0): Test | undefined {
  const held = own(character.weapons, character.wielded)
  if (!held || weapons.get(context, held.kind)?.natural) return undefined
  const arm = armsOfWeapon(context, character, character.wielded).find(({ mode }) => mode === 'melee')
  if (!arm) return undefined
  const label = word('roll.parry', { weapon: arm.label })
  const levels = attackLevels(context, character, arm)
  const modifiers = circumstances(context, character, ['defence'], adjustment, 'IND-20')
  return asNextAction({ by: character.id, for: 'parry', rule: 'IND-20', label, levels, modifiers }, character)
}
