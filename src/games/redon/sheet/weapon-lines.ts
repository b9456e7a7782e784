import { keysOf } from '../../../engine/data.ts'
import { range } from '../../../engine/formats/paper.ts'
import type { Modifier } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { total } from '../checks/modifiers.ts'
import { formulaText } from '../content/fields.ts'
import { strikes } from '../content/techniques.ts'
import { strikeObstacle, strikeScore } from '../fight/blows/blow.ts'
import { cadenceMalus, cadenceOf, twoWeaponMalus } from '../fight/cadence.ts'
import { type Arm, armOf, isTool, isUsable, mainArm, unarmed } from '../gear/gear.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { armedScore, combatScore, impactBonus, type Side } from './scores.ts'
import type { Character } from './sheet.ts'

interface Line {
  key: string
  name: Label
  isHeld: boolean
  impact: string
  attacks: number[]
  parry: number | undefined
}

/** The ranks of his attacks in a round at his fastest, from 0. */
export function ranksOf(context: Context, character: Character): number[] {
  return range(0, Math.ceil(cadenceOf(context, character)) - 1)
}

/** RED-12: one line for each weapon and each strike, one column for each attack of the cadence. */
export function linesOf(context: Context, character: Character): Line[] {
  const { equipped } = character
  const ranks = ranksOf(context, character).map((rank) => cadenceMalus(context, character, rank).value)
  const strength = impactBonus(context, character).value
  const held = mainArm(context, character)
  const armLine = (arm: Arm): Line => {
    const isHeld = arm.id === held.id
    const isOff = !isHeld && arm.id !== null && arm.id === equipped.off
    const score = (side: Side, more: Modifier): number =>
      total(armedScore(character, side, arm, isHeld && equipped.both)) + (isHeld || isOff ? more.value : 0)
    const attack = score('attack', twoWeaponMalus(character, isOff ? 'off' : 'main'))
    return {
      key: arm.id ?? '',
      name: isOff ? word('arm.offHand', { name: arm.label }) : arm.label,
      isHeld: isHeld || isOff,
      impact: formulaText({ ...arm.weapon, bonus: arm.weapon.bonus + arm.magic + strength }),
      attacks: isOff ? [attack] : ranks.map((malus) => attack + malus),
      parry: isOff || arm.weapon.trait === 'natural' ? undefined : score('parry', twoWeaponMalus(character, 'parry')),
    }
  }
  const arms = keysOf(character.belongings)
    .flatMap((id) => (isUsable(character.belongings[id]) ? (armOf(context, character, id) ?? []) : []))
    .filter((arm) => !isTool(arm.weapon))
  const blows = strikes
    .offered(context)
    .filter(([id]) => !strikeObstacle(context, character, id))
    .map(([id, strike]) => ({
      key: `strike/${id}`,
      name: strikes.label(context, id),
      isHeld: false,
      impact: `${formulaText({ ...strike, bonus: strike.bonus + strength })} ≤\u00a0${strike.maximum}`,
      attacks: ranks.map((malus) => total(strikeScore(context, character, id)) + malus),
      parry: total(combatScore(character, 'parry')) + strike.nextParry,
    }))
  return [...arms.map(armLine), ...(blows.length > 0 ? blows : [armLine(unarmed)])]
}
