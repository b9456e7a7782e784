import { total } from '../checks/modifiers.ts'
import { attacksPerRound } from '../fight/cadence.ts'
import { mainArm, protectionOf } from '../gear/gear.ts'
import type { Context } from '../types.ts'
import type { In } from '../words.ts'
import { constitutionTable, strengthTable } from './qualities.ts'
import { armedScore, dodgeScore, effective, impactBonus, initiativeBonus, saveScore, speedOf } from './scores.ts'
import type { Character } from './sheet.ts'

/** Attack and parry are those of the weapon in hand. */
export function derived(character: Character, context: Context): Record<In<'derived'>, number> {
  const strength = effective(context, character, 'strength')
  const constitution = effective(context, character, 'constitution')
  const arm = mainArm(context, character)
  return {
    life: character.baseLife,
    attack: total(armedScore(character, 'attack', arm)),
    parry: total(armedScore(character, 'parry', arm)),
    dodge: total(dodgeScore(context, character)),
    protection: protectionOf(context, character),
    cadence: attacksPerRound(context, character),
    initiative: initiativeBonus(character),
    impact: impactBonus(context, character).value,
    save: total(saveScore(context, character)),
    doors: strengthTable.doors(strength),
    bars: strengthTable.bars(strength),
    lifeDie: constitutionTable.lifeDie(character.qualities.constitution),
    poison: constitutionTable.poison(constitution),
    systemShock: constitutionTable.systemShock(constitution),
    resurrection: constitutionTable.resurrection(constitution),
    speed: speedOf(context, character, 'run'),
  }
}
