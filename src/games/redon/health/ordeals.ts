import { d, type Modifier } from '../../../engine/play.ts'
import { type Check, cumulative, passes, qualityCheck } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { buildOf } from '../gear/gear.ts'
import type { Character, Ordeal } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { die, give, hurt, hurtTemporarily } from './vitals.ts'

export const ordealRules = {
  breath: 'RED-71',
  heat: 'RED-72',
  cold: 'RED-73',
  effort: 'RED-74',
  thirst: 'RED-75',
  hunger: 'RED-76',
} as const

function clothing(context: Context, character: Character, ordeal: Ordeal): Modifier[] {
  const { warmClothing } = character.routine
  if (ordeal === 'cold' && warmClothing) return [modifier(4, 'warmClothing', 'RED-73')]
  const isCovered = warmClothing || !['none', 'robe'].includes(buildOf(context, character))
  return ordeal === 'heat' && isCovered ? [modifier(-4, 'overdressed', 'RED-72')] : []
}

/** The next Constitution check of a series. */
export function ordealCheck(context: Context, character: Character, ordeal: Ordeal): Check {
  const made = character.ordeals[ordeal]?.checks ?? 0
  const step = ordeal === 'effort' ? 2 : ordeal === 'hunger' && context.settings.hungerMalus === 'perHour' ? 24 : 1
  return qualityCheck(context, character, 'constitution', {
    for: ordeal,
    rule: ordealRules[ordeal],
    label: word('roll.ordeal', { ordeal: word(`ordeal.${ordeal}`), number: made + 1 }),
    modifiers: [...clothing(context, character, ordeal), cumulative(context, step, made)],
    minor: true,
  })
}

/** RED-71 to RED-76 */
export function endure(play: Play, character: Character, ordeal: Ordeal): void {
  const { now } = play.clock
  const check = ordealCheck(play, character, ordeal)
  character.ordeals[ordeal] = { since: now, checks: (character.ordeals[ordeal]?.checks ?? 0) + 1 }
  if (passes(play, check))
    play.report({ type: 'endured', who: character.id, ordeal: word(`ordeal.${ordeal}`), count: 1, rule: check.rule })
  else if (ordeal === 'breath') give(play, character, 'suffocating', now + play.settings.roundSeconds)
  else if (ordeal === 'effort') give(play, character, 'spent', now + 2 * play.settings.turnMinutes * MINUTE)
  else {
    const spec = { by: character.id, for: 'temporaryDamage', rule: check.rule, minor: true }
    const amount = play.roll(d(ordeal === 'heat' ? 4 : 6), spec)
    if (ordeal === 'thirst') give(play, character, 'thirsty')
    if (ordeal === 'hunger') give(play, character, 'starving')
    hurtTemporarily(play, character, amount, ordeal, check.rule)
  }
}

/** RED-71: life 0 one round, dead the next. */
export function suffocate(play: Play, character: Character): void {
  if (character.life <= 0) {
    die(play, character, 'RED-71')
    return
  }
  character.conditions.suffocating = { until: play.clock.now + play.settings.roundSeconds }
  hurt(play, character, character.life, 'RED-71')
}
