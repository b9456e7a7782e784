import { own } from '../../../engine/data.ts'
import { type Modifier, sum } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { figureOf, modifier } from '../checks/modifiers.ts'
import { isBow, isBroken, nameOf, type Weapon } from '../gear/belongings.ts'
import type { ParryGroup, Ranged } from '../gear/equipment.ts'
import { settleHands } from '../gear/hands.ts'
import type { DamageTable } from '../health/wounds.ts'
import { damageBonusOf } from '../sheet/body.ts'
import type { Character, Creature, Person } from '../sheet/sheet.ts'
import { skills } from '../sheet/skills.ts'
import { type GripKind, grips, type Intention } from './state.ts'

/** The weapon id of a person's bare hands. */
export const bareHands = 'unarmed'

export type Mode = 'melee' | 'missile' | 'throw'

/** One way of using one weapon, whether it is a sword, a fist or a claw. */
export interface Arm {
  weapon: string
  grip: GripKind
  /** What `armName` words it from. */
  named: { kind: string | null; name: string | null }
  /** Also the score that it is checked on. */
  mode: Mode
  skill: string
  damage: number
  /** The points of Strength that its wielder lacks. */
  tooHeavy: number
  reach: number
  group: ParryGroup | 'unarmed' | 'natural'
  /** RDD-29: the two sets of rules disagree on which weapons are nimble. */
  quick: boolean
  slow: boolean
  ranged: Ranged | null
}

function weaponArm(person: Person, id: string, weapon: Weapon, grip: GripKind): Arm | undefined {
  const { reach, group, quick, ranged } = weapon
  if (grip === 'ranged') {
    if (!ranged) return undefined
    const mode = skills[ranged.skill].family === 'missile' ? 'missile' : 'throw'
    return {
      weapon: id,
      grip,
      named: weapon,
      mode,
      skill: ranged.skill,
      damage: ranged.damage,
      tooHeavy: 0,
      reach: 0,
      group,
      quick: false,
      slow: true,
      ranged,
    }
  }
  const held = grip === 'oneHand' ? weapon.oneHand : weapon.twoHands
  if (!held) return undefined
  const { skill, damage, strength } = held
  const tooHeavy = Math.max(0, strength - person.characteristics.strength)
  const slow = grip === 'twoHands' || skill === 'mace1' || skill === 'mace2' || skill === 'flail'
  return {
    weapon: id,
    grip,
    named: weapon,
    mode: 'melee',
    skill,
    damage,
    tooHeavy,
    reach,
    group,
    quick,
    slow,
    ranged: null,
  }
}

function bodyArm(weapon: string, named: Arm['named'], damage: number, group: 'unarmed' | 'natural'): Arm {
  return {
    weapon,
    grip: 'oneHand',
    named,
    mode: 'melee',
    skill: weapon,
    damage,
    tooHeavy: 0,
    reach: 0,
    group,
    quick: true,
    slow: false,
    ranged: null,
  }
}

export const fists = bodyArm(bareHands, { kind: 'unarmed', name: null }, 0, 'unarmed')

export function armName({ named, group }: Arm): Label {
  return nameOf(group === 'natural' ? 'skill' : 'weapon', named)
}

function naturalArms(creature: Creature, wanted: 'attack' | 'parry'): Arm[] {
  return Object.entries(creature.skills)
    .filter(([, { damage, parries }]) => (wanted === 'parry' ? parries : damage !== null))
    .map(([id, skill]) => bodyArm(id, skill, skill.damage ?? 0, 'natural'))
}

function isUsable(weapon: Weapon): boolean {
  return !weapon.dropped && !isBroken(weapon)
}

/** Every way in which a character could attack, drawing another weapon if need be. */
export function armsOf(character: Character): Arm[] {
  if (character.kind === 'creature') return naturalArms(character, 'attack')
  const arms: Arm[] = []
  for (const grip of grips) {
    for (const id of Object.keys(character.weapons)) {
      const arm = armNamed(character, id, grip)
      if (arm) arms.push(arm)
    }
  }
  return [...arms, fists]
}

/** Nothing, if the character has no such weapon or cannot use it with this grip. */
function armNamed(character: Character, id: string | null, grip: GripKind): Arm | undefined {
  if (character.kind === 'creature')
    return naturalArms(character, 'attack').find((arm) => arm.weapon === id && arm.grip === grip)
  const weapon = own(character.weapons, id)
  if (id && weapon) return isUsable(weapon) ? weaponArm(character, id, weapon, grip) : undefined
  return id === fists.weapon && grip === fists.grip ? fists : undefined
}

export function declaredArm(character: Character, { kind, weapon, grip }: Intention): Arm | undefined {
  return kind === 'fight' ? armNamed(character, weapon, grip) : undefined
}

function heldArm(person: Person, id: string | null): Arm | undefined {
  const weapon = own(person.weapons, id)
  return id && weapon ? weaponArm(person, id, weapon, person.hands.both ? 'twoHands' : 'oneHand') : undefined
}

/** What a character has in hand to parry with. */
export function armsInHand(character: Character): Arm[] {
  if (character.kind === 'creature') return naturalArms(character, 'parry')
  const { main, off } = character.hands
  const held = [heldArm(character, main), heldArm(character, off)].filter((arm) => arm !== undefined)
  return main === null ? [...held, fists] : held
}

/** What a character would fight with unless told otherwise. */
export function readyArm(character: Character): Arm | undefined {
  const arms = armsOf(character)
  if (character.kind === 'creature') return arms[0]
  const { main, both } = character.hands
  const inHand = arms.filter(({ weapon }) => weapon === main)
  return (
    inHand.find(({ grip }) => (grip === 'twoHands') === both) ??
    inHand[0] ??
    arms.find(({ group }) => group !== 'shield')
  )
}

/** The weapon that an intention remembers or, if it can no longer be used, the one at hand. */
export function usualArm(character: Character, { weapon, grip }: Intention): Arm | undefined {
  return armNamed(character, weapon, grip) ?? readyArm(character)
}

/** Takes a weapon in hand, and the shield back up if that leaves a hand free. */
export function draw(character: Character, arm: Arm): void {
  if (character.kind !== 'person' || character.hands.off === arm.weapon) return
  const { hands, weapons } = character
  const wasFull = hands.both || isBow(own(weapons, hands.main))
  const shield = wasFull && hands.off === null ? armsOf(character).find(({ group }) => group === 'shield') : undefined
  character.hands = {
    main: arm.weapon === bareHands ? null : arm.weapon,
    off: hands.off ?? shield?.weapon ?? null,
    both: arm.grip === 'twoHands',
  }
  settleHands(character)
}

export function weaponOf(character: Character, arm: Arm): Weapon | undefined {
  return character.kind === 'person' ? own(character.weapons, arm.weapon) : undefined
}

export function strengthPenalty({ tooHeavy }: Arm): Modifier {
  return modifier(-tooHeavy, 'tooHeavy', 'RDD-32')
}

/** RDD-34: the weapon's damage and its wielder's bonus, which a thrown weapon caps and a shot does not get. */
export function armDamage(character: Character, arm: Arm): Modifier[] {
  const bonus = damageBonusOf(character)
  const counted = arm.mode === 'melee' ? bonus : arm.mode === 'throw' ? Math.max(0, Math.min(bonus, arm.damage)) : 0
  return [
    { value: arm.damage, label: armName(arm), rule: 'RDD-32', of: character.id },
    figureOf(character.id, counted, 'damageBonus', 'RDD-34'),
  ]
}

/** RDD-34 */
export function impactOf(character: Character, arm: Arm): number {
  return sum(armDamage(character, arm))
}

/** RDD-40 */
export function damageTableOf({ group }: Arm): DamageTable {
  return group === 'unarmed' ? 'nonLethal' : 'lethal'
}
