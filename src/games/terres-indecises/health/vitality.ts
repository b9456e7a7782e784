import { consent } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { asNextAction, dropCarried, judge, modifier, rollTest, type Test, testOf } from '../checks/rolls.ts'
import { rankOf } from '../checks/success.ts'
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
  if (state === 'coma') {
    const penalty = nonZero(modifier(-Math.max(20, shock - eased(context, character)), 'coma', 'IND-42'))
    return {
      ...base,
      rule: 'IND-42',
      modifiers: [...penalty, ...nonZero(modifier(-relapses, 'relapses', 'IND-42')), ...base.modifiers],
    }
  }
  if (character.knockedOut) {
    const modifiers = nonZero(modifier(Math.min(0, eased(context, character) - 20), 'knockedOut', 'IND-43'))
    return { ...base, rule: 'IND-43', modifiers: [...modifiers, ...base.modifiers] }
  }
  const value = consciousTests[state]
  if (value === undefined) return undefined
  const modifiers = value === 0 ? [] : [{ value, label: word(`state.${state}`), rule: 'IND-40' }]
  return asNextAction({ ...base, rule: 'IND-40', modifiers: [...modifiers, ...base.modifiers] }, character)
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
