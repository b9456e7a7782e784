import { keysOf } from '../../../../engine/data.ts'
import type { Modifier } from '../../../../engine/play.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { total } from '../../checks/modifiers.ts'
import { formulaText } from '../../content/fields.ts'
import { strikes } from '../../content/techniques.ts'
import { type Arm, armOf, isTool, isUsable, mainArm, unarmed } from '../../gear/gear.ts'
import { armedScore, combatScore, impactBonus, type Side } from '../../sheet/scores.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Context } from '../../types.ts'
import { word } from '../../words.ts'
import { cadenceMalus, cadenceOf, twoWeaponMalus } from '../cadence.ts'
import { strikeObstacle, strikeScore } from './blow.ts'

interface Line {
  key: string
  name: Label
  isHeld: boolean
  impact: string
  attacks: number[]
  parry: number | undefined
}

/** RED-12: one line for each weapon and each strike, one column for each attack of the cadence. */
export function linesOf(context: Context, character: Character): Line[] {
  const { equipped, training } = character
  const ranks = Array.from(
    { length: Math.ceil(cadenceOf(context, character)) },
    (_, rank) => cadenceMalus(context, character, rank).value,
  )
  const force = impactBonus(context, character).value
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
      impact: formulaText({ ...arm.weapon, bonus: arm.weapon.bonus + arm.magic + force }),
      attacks: isOff ? [attack] : ranks.map((malus) => attack + malus),
      parry: isOff || arm.weapon.trait === 'natural' ? undefined : score('parry', twoWeaponMalus(character, 'parry')),
    }
  }
  const arms = keysOf(character.belongings)
    .flatMap((id) => (isUsable(character.belongings[id]) ? (armOf(context, character, id) ?? []) : []))
    .filter((arm) => !isTool(arm))
  const blows = strikes
    .offered(context)
    .filter(([id]) => training.kunTo && !strikeObstacle(context, character, id))
    .map(([id, strike]) => ({
      key: `strike/${id}`,
      name: strikes.label(context, id),
      isHeld: false,
      impact: `${formulaText({ ...strike, bonus: strike.bonus + force })} ≤\u00a0${strike.maximum}`,
      attacks: ranks.map((malus) => total(strikeScore(context, character, id)) + malus),
      parry: total(combatScore(character, 'parry')) + strike.nextParry,
    }))
  return [...arms.map(armLine), ...(blows.length > 0 ? blows : [armLine(unarmed)])]
}
