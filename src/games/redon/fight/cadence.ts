import type { Modifier } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { modifier } from '../checks/modifiers.ts'
import { type CadenceTable, cadences } from '../content/tables.ts'
import { moves } from '../content/techniques.ts'
import { isFencer, professionOf, worn } from '../gear/gear.ts'
import { weaknessesOf } from '../sheet/scores.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import type { Actor } from './actor.ts'

const tableIds = [undefined, 'table1', 'table2', 'table3']

function tableOf(context: Context, character: Character): CadenceTable | undefined {
  const id = tableIds[character.cadenceTable ?? professionOf(context, character)?.cadenceTable ?? 0]
  return id === undefined ? undefined : cadences.get(context, id)
}

/** RED-35, RED-53, RED-70: main-hand attacks per round, from 1 to 2.5 by halves. */
export function cadenceOf(context: Context, character: Character): number {
  const table = tableOf(context, character)
  if (!table) return 1
  const { level } = character
  const degrees =
    Number(level >= table.threeHalvesAt) + Number(level >= table.twoAt) + Number(level >= table.fiveHalvesAt)
  if (degrees === 0 || (worn(context, character, 'shield') && isFencer(context, character))) return 1
  return 1 + Math.max(0, degrees - weaknessesOf(character).length) / 2
}

/** As the book writes it: 1, 3/2, 2, 5/2. */
export function cadenceText(attacks: number): string {
  return Number.isInteger(attacks) ? String(attacks) : `${attacks * 2}/2`
}

/** RED-36: with the other hand's blow. */
export function attacksPerRound(context: Context, character: Character): number {
  return cadenceOf(context, character) + (character.equipped.off ? 1 : 0)
}

/** RED-35. The first attack has rank 0. */
export function cadenceMalus(context: Context, character: Character, rank: number): Modifier {
  const table = rank > 0 ? tableOf(context, character) : undefined
  return rank === 1
    ? modifier(table?.second ?? 0, 'secondAttack', 'RED-35')
    : modifier(table?.third ?? 0, 'thirdAttack', 'RED-35')
}

/** RED-36, RED-37 */
export function twoWeaponMalus({ equipped, ambidexterity }: Character, use: 'main' | 'off' | 'parry'): Modifier {
  if (equipped.off && ambidexterity === 'no') return modifier(use === 'off' ? -10 : -6, 'twoWeapons', 'RED-37')
  return modifier(use === 'off' && ambidexterity === 'yes' ? -2 : 0, 'otherHand', 'RED-36')
}

/** RED-35: the odd attack comes every second round against one same opponent. */
export function usualAttacks(context: Context, { character, fighter }: Actor, target: Id | null): number {
  const cadence = cadenceOf(context, character)
  return target === fighter.foe && fighter.foeRounds % 2 === 1 ? Math.ceil(cadence) : Math.floor(cadence)
}

/** The main-hand attacks of this round, with those that a move adds (RED-57, RED-62). */
function attacksDue(context: Context, actor: Actor, target: Id | null): number {
  const { move: id } = actor.fighter.round
  const move = id === null ? undefined : moves.get(context, id)
  return usualAttacks(context, actor, target) * (move?.effect === 'flurry' ? 2 : 1) + (move?.extraAttacks ?? 0)
}

/** Whether his next blow is one of those. A first one always is. */
export function isMainHandNext(context: Context, actor: Actor, target: Id): boolean {
  const { attacks } = actor.fighter.round
  return attacks === 0 || attacks < attacksDue(context, actor, target)
}

export function attacksLeft(context: Context, actor: Actor, target: Id | null): number {
  const { round } = actor.fighter
  const offHand = actor.character.equipped.off && !round.offHand ? 1 : 0
  return Math.max(0, attacksDue(context, actor, target) - round.attacks) + offHand
}
