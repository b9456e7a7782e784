import { clamp } from '../../../engine/data.ts'
import { consent } from '../../../engine/rules/house.ts'
import { destinyOf } from '../checks/destiny.ts'
import { fighterOf } from '../fight/state.ts'
import type { RuleId } from '../reference/origins.ts'
import { type Character, isConscious, states, stepOf } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { schedule } from './recovery.ts'

const COMA = states.indexOf('coma')
/** IND-41 */
export const FIGHT_CEILING = states.indexOf('wounded')

/** Call it after any change of state, consciousness or Destin: it updates the flags and timers that depend on them. */
export function settle(play: Play, character: Character): void {
  const fighter = fighterOf(play, character)
  // IND-43: a coma replaces a knock-out.
  if (character.state === 'coma' && character.knockedOut)
    Object.assign(character, { knockedOut: false, downSince: null })
  if (character.state !== 'coma') {
    character.shock = 20
    character.relapses = 0
  }
  if (isConscious(character)) character.downSince = null
  else if (character.downSince === null) {
    character.downSince = play.clock.now
    // IND-42, IND-43: the first try comes on the next turn.
    if (fighter) Object.assign(fighter, { tested: true, sidelined: true, actionPoints: 0 })
  }
  schedule(play, character, fighter !== undefined)
}

export function spendDestiny(play: Play, character: Character, amount: number, rule: RuleId): void {
  const left = destinyOf(play, character) - amount
  if (left < 0) refuse('noDestiny', { name: character.name, amount })
  if (amount > 0) {
    character.destiny = left
    play.report({ type: 'destinySpent', who: character.id, amount, left, rule })
  }
  settle(play, character)
}

/** IND-39. Steps past either end are lost. */
export function moveTo(play: Play, character: Character, step: number, rule: RuleId): void {
  const before = character.state
  const from = stepOf(character)
  const to = clamp(step, 0, COMA)
  if (to === from) return
  character.state = states[to] ?? 'coma'
  // IND-44: a new wound loses the hours put by.
  if (to > from) {
    character.rested = 0
    character.restingSince = null
  }
  const type = to < from ? 'improved' : to === COMA ? 'fellIntoComa' : 'worsened'
  play.report({ type, who: character.id, from: word(`state.${before}`), to: word(`state.${character.state}`), rule })
  settle(play, character)
}

/** No rule kills, so the coma is what a GM may want to be asked about. Someone who is spared stops one step short. */
export function wound(play: Play, character: Character, steps: number, rule: RuleId): void {
  const from = stepOf(character)
  const isAsked = play.settings.askBeforeComa && from < COMA && from + steps >= COMA
  if (isAsked && !consent(play, character.id, word('state.coma'), rule)) moveTo(play, character, COMA - 1, rule)
  else if (steps > 0) moveTo(play, character, from + steps, rule)
  else play.report({ type: 'unharmed', who: character.id, rule })
}

/** IND-43 */
export function knockOut(play: Play, character: Character): void {
  if (character.state === 'coma') return
  Object.assign(character, { knockedOut: true, downSince: null })
  play.report({ type: 'knockedOut', who: character.id, rule: 'IND-43' })
  settle(play, character)
}

function ceilingFor(play: Play, { id }: Character): number {
  return play.fightOf(id) ? FIGHT_CEILING : 0
}

/** IND-41: call it before anything is paid. */
export function requireHealable(play: Play, character: Character): void {
  const { name } = character
  if (character.dead) refuse('isDead', { name })
  if (character.state === 'fit') refuse('alreadyFit', { name })
  if (stepOf(character) <= ceilingFor(play, character)) refuse('fightCeiling', { name })
}

export function heal(play: Play, character: Character, steps: number, rule: RuleId): void {
  const step = stepOf(character)
  moveTo(play, character, Math.min(step, Math.max(step - steps, ceilingFor(play, character))), rule)
}
