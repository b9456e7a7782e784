import type { Modifier } from '../../../engine/play.ts'
import { consent } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { asNextAction, dropCarried, judge, modifier, rollTest, type Test, testOf } from '../checks/checks.ts'
import { rankOf } from '../checks/success.ts'
import type { RuleId } from '../reference/origins.ts'
import { type Character, isConscious, type PhysicalState } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { heal, settle, wound } from './health.ts'

/** IND-40: the states from which someone conscious may test, with their modifiers. */
const consciousTests: Partial<Record<PhysicalState, number>> = { badlyWounded: 0, broken: -5, deathsDoor: -10 }

/** IND-42, IND-43: what a penalty has shrunk by since the first try. */
function eased({ clock }: Context, { downSince }: Character): number {
  return 10 * Math.max(0, Math.floor((clock.now - (downSince ?? clock.now)) / TURN) - 1)
}

/** IND-40, IND-42, IND-43: the Vitality test that this state allows, if any. */
export function vitalityTestOf(context: Context, character: Character): Test | undefined {
  const { state, shock, relapses } = character
  const base = { ...testOf(context, character, { characteristic: 'vitality' }), for: 'vitality', needed: 3 }
  const under = (rule: RuleId, ...penalties: Modifier[]): Test => ({
    ...base,
    rule,
    modifiers: [...nonZero(...penalties), ...base.modifiers],
  })
  const relief = eased(context, character)
  if (state === 'coma') {
    const coma = modifier(-Math.max(20, shock - relief), 'coma', 'IND-42')
    return under('IND-42', coma, modifier(-relapses, 'relapses', 'IND-42'))
  }
  if (character.knockedOut) return under('IND-43', modifier(Math.min(0, relief - 20), 'knockedOut', 'IND-43'))
  const value = consciousTests[state]
  if (value === undefined) return undefined
  return asNextAction(under('IND-40', modifier(value, word(`state.${state}`), 'IND-40')), character)
}

export function testVitality(play: Play, character: Character, test: Test): void {
  const { id: who } = character
  const { rule } = test
  if (isConscious(character)) dropCarried(character)
  const reading = rollTest(play, test)
  const hasPassed = judge(play, test, rankOf(reading))
  if (character.knockedOut) {
    if (!hasPassed) return
    character.knockedOut = false
    play.report({ type: 'cameRound', who, rule })
    settle(play, character)
  } else if (hasPassed) {
    heal(play, character, 1, rule)
    if (reading === 'natural100') return
    character.nextPenalty = 10
    play.report({ type: 'penaltyCarried', who, amount: 10, rule })
  } else if (reading === 'absoluteFailure') {
    if (play.settings.askBeforeRelapse && !consent(play, who, word('option.relapse'), rule)) return
    if (character.state !== 'coma') {
      wound(play, character, 1, rule)
      return
    }
    character.relapses = Math.min(1000, character.relapses + 10)
    play.report({ type: 'relapsed', who, amount: character.relapses, rule })
  }
}
