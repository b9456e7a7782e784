import type { Option } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { dropCarried, rollRank, type Test } from '../checks/checks.ts'
import { armours, type Slot } from '../content/armour.ts'
import { type Cell, cellId, isInferred, matrix } from '../content/matrix.ts'
import { isProofAgainst, protectionAt } from '../gear/armour.ts'
import { type Arm, powersOf, spendPower, weaponNamed } from '../gear/arms.ts'
import { knockOut, wound } from '../health/health.ts'
import { type Character, isConscious, states, stepOf } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { chooseDefence } from './defence.ts'
import { locate } from './location.ts'

/** An attack as declared, once it has been paid for. */
export interface Blow {
  attacker: Character
  defender: Character
  arm: Arm
  zone: Slot
  /** IND-24: a finer spot within the zone, in the attacker's words. */
  spot?: string | undefined
  momentum: boolean
  knockOut: boolean
  /** The attacker's test. */
  attackRoll: Test
  defenceModifier: number
}

export function cellAt(context: Pick<Context, 'content'>, attack: number, defence: number): Cell {
  return matrix.get(context, cellId(attack, defence)) as Cell
}

/** IND-34: declared after the hit, and offered only when it would worsen the wound. */
function extraSteps(play: Play, { attacker, defender, arm }: Blow, steps: number, least: number): number {
  const weapon = weaponNamed(attacker, arm.weapon)
  const power = weapon && powersOf(play, weapon).find(({ effect, left }) => effect === 'extraStep' && left > 0)
  if (!weapon || !power) return 0
  const without = Math.max(least, steps)
  if (steps + power.amount <= without || stepOf(defender) + without >= states.length - 1) return 0
  const after = (lost: number): Label => word(`state.${states[stepOf(defender) + lost] ?? 'coma'}`)
  const terms = { amount: power.amount, left: power.left, state: after(steps + power.amount) }
  const offer: Option = { id: 'use', label: word('option.usePower'), hint: word('option.usePower.hint', terms) }
  const keep: Option = { id: 'keep', label: word('option.keepPower'), hint: after(without) }
  const options = [offer, keep]
  const { choice } = play.ask(attacker.id, { for: 'weaponPower', rule: 'IND-34', options, suggested: offer })
  if (choice.id === keep.id) return 0
  spendPower(play, weapon, power)
  play.report({ type: 'powerSpent', who: attacker.id, weapon: arm.label, left: power.left - 1, rule: 'IND-34' })
  return power.amount
}

/** IND-26, IND-27, IND-29, IND-43 */
function land(play: Play, blow: Blow, cell: Cell): void {
  const { attacker, defender, arm } = blow
  const slot = locate(play, attacker.id, cell, blow.zone)
  const where = cell.chosenLocation && blow.spot ? { text: blow.spot } : word(`slot.${slot}`)
  const { reduction, blocks } = protectionAt(play, defender.armour, slot, arm.damage)
  const who = attacker.id
  const target = defender.id
  if (blocks) {
    const armour = armours.label(play, defender.armour[slot] ?? '')
    play.report({ type: 'blocked', who, target, slot, rule: 'IND-37' })
    play.report({ type: 'glanced', who: defender.id, where, armour, rule: 'IND-37' })
    return
  }
  if (cell.result === 'coma') {
    play.report({ type: 'straightToComa', who, target, slot, rule: 'IND-27' })
    play.report({ type: 'struck', who: defender.id, where, steps: states.length - 1, rule: 'IND-27' })
    wound(play, defender, states.length, 'IND-27')
    return
  }
  play.report({ type: 'hit', who, target, slot, rule: 'IND-21' })
  const least = play.settings.minimumWound ? 1 : 0
  const held = arm.steps + (blow.momentum ? 1 : 0)
  const weapon = held + extraSteps(play, blow, cell.steps + held - reduction, least)
  const net = cell.steps + weapon - reduction
  const steps = Math.max(least, net)
  if (weapon !== 0 || reduction > 0)
    play.report({
      type: 'stepsAdded',
      who,
      target,
      cell: cell.steps,
      minus: weapon < 0,
      weapon: Math.abs(weapon),
      armour: reduction,
      steps,
      rule: 'IND-26',
    })
  play.report({ type: 'struck', who: defender.id, where, steps, rule: 'IND-26' })
  if (steps > 0) wound(play, defender, steps, 'IND-26')
  const beforeBareHands = net + (arm.class === 'unarmed' && !blow.momentum ? 1 : 0)
  if (blow.knockOut && slot === 'head' && beforeBareHands >= 1) knockOut(play, defender)
  else if (steps === 0) play.report({ type: 'grazed', who, target, slot, rule: 'IND-26' })
}

/** IND-23: of several bonuses, only the highest is kept. */
function carryBonus(play: Play, defender: Character, bonus: number): void {
  if (bonus === 0 || !isConscious(defender)) return
  defender.nextBonus = Math.max(defender.nextBonus, bonus)
  play.report({ type: 'bonusCarried', who: defender.id, amount: defender.nextBonus, rule: 'IND-23' })
}

/** IND-20: the rank of each side. Someone who does not roll counts as rank 1. */
export function rollRanks(
  play: Play,
  attackRoll: Test,
  defenceRoll: Test | undefined,
): { attack: number; defence: number } {
  const [attack = 1, defence = 1] = play.each(defenceRoll ? [attackRoll, defenceRoll] : [attackRoll], (test) =>
    rollRank(play, test),
  )
  return { attack, defence }
}

/** IND-20 to IND-22: the defender picks, both roll, and the matrix compares their ranks. */
export function strike(play: Play, blow: Blow): 'hit' | 'defended' | 'missed' {
  const { attacker, defender, arm } = blow
  const who = attacker.id
  const target = defender.id
  if (isProofAgainst(play, defender.armour, arm.damage)) play.report({ type: 'hopeless', who, target, rule: 'IND-46' })
  dropCarried(attacker)
  const defenceRoll = chooseDefence(play, defender, arm, blow.defenceModifier)
  const { attack, defence } = rollRanks(play, blow.attackRoll, defenceRoll)
  const cell = cellAt(play, attack, defence)
  play.report({ type: 'cellRead', who, target, attack, defence, inferred: isInferred(attack, defence), rule: 'IND-21' })
  if (cell.result !== 'defended') {
    land(play, blow, cell)
    return 'hit'
  }
  const how = defenceRoll?.for ?? 'none'
  play.report({ type: 'defended', who: defender.id, how, rule: attack === defence ? 'IND-22' : 'IND-21' })
  carryBonus(play, defender, cell.bonus)
  return defenceRoll && attack > 0 ? 'defended' : 'missed'
}
