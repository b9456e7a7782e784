import { type Option, sum } from '../../../engine/play.ts'
import { dropCarried, type Test } from '../checks/checks.ts'
import { destinyOf } from '../checks/destiny.ts'
import { bonusAt, thresholdsAt } from '../checks/success.ts'
import type { Arm } from '../gear/arms.ts'
import { spendDestiny } from '../health/health.ts'
import { type Character, isConscious } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { dodgeTest, parryTest } from './rolls.ts'
import type { Fighter } from './state.ts'
import { fighterOf } from './state.ts'

interface Defence extends Option {
  id: 'dodge' | 'parry' | 'destinyParry'
  detail: Test
}

/** How far a test stands above the middle of the success table. */
function marginOf(play: Play, { level, modifiers }: Test): number {
  return bonusAt(play, level) + sum(modifiers) - thresholdsAt(play, level).decent
}

/** IND-16, IND-20: with no action point left, a point of Destin buys one. */
function parryOption(detail: Test, { actionPoints: left }: Fighter): Defence {
  return left > 0
    ? { id: 'parry', label: word('option.parry'), hint: word('option.parry.cost', { left }), detail }
    : { id: 'destinyParry', label: word('option.parry'), hint: word('option.destinyParry.cost'), detail }
}

/** IND-20: picks a defence and pays for it. Nothing, for someone who cannot defend. */
export function chooseDefence(play: Play, defender: Character, arm: Arm, adjustment: number): Test | undefined {
  if (defender.unaware || !isConscious(defender)) {
    defender.unaware = false
    play.report({ type: 'defenceless', who: defender.id, rule: 'IND-20' })
    return undefined
  }
  const fighter = fighterOf(play, defender)
  const detail = dodgeTest(play, defender, arm.mode === 'ranged', adjustment)
  if (!fighter) return detail
  const hasPoint = fighter.actionPoints > 0
  const mayParry = arm.mode === 'melee' && !fighter.sidelined && (hasPoint || destinyOf(play, defender) > 0)
  const defenceRoll = mayParry ? parryTest(play, defender, adjustment) : undefined
  const isParryBetter = defenceRoll && marginOf(play, defenceRoll) > marginOf(play, detail)
  // Nobody is asked to pay Destin for odds that are no better.
  if (!defenceRoll || (!hasPoint && !isParryBetter)) return detail
  const dodge: Defence = { id: 'dodge', label: word('option.dodge'), hint: word('option.dodge.cost'), detail }
  const parry = parryOption(defenceRoll, fighter)
  // A parry is suggested only with a point that would otherwise be lost.
  const suggested = hasPoint && fighter.done && isParryBetter ? parry : dodge
  const { choice } = play.ask(defender.id, { for: 'defence', rule: 'IND-20', options: [dodge, parry], suggested })
  if (choice.id === 'dodge') return detail
  if (choice.id === 'parry') fighter.actionPoints -= 1
  else spendDestiny(play, defender, 1, 'IND-16')
  dropCarried(defender)
  return choice.detail
}
