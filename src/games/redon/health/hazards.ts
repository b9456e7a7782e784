import { d } from '../../../engine/play.ts'
import { befalls, passesQuality, rollsBy } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { figures, gusts, rowOf } from '../content/tables.ts'
import type { Character } from '../sheet/sheet.ts'
import { windAt, windEffectOn, windModifier } from '../time/weather.ts'
import type { Play } from '../types.ts'
import { afterRounds, give, hurt, hurtTemporarily, review } from './vitals.ts'
import { rollCriticalWound } from './wounds.ts'

/** RED-77 */
export const falls: [metres: number, constitution: number, unconscious: number, critical: number][] = [
  [3, 0, 15, 3],
  [6, -1, 20, 8],
  [10, -2, 25, 15],
  [15, -3, 35, 22],
  [20, -5, 45, 30],
  [25, -7, 55, 38],
  [30, -10, 70, 50],
  [80, -15, 90, 75],
]

export function fall(play: Play, character: Character, metres: number): void {
  const who = character.id
  play.report({ type: 'fallsFrom', who, metres, rule: 'RED-77' })
  const column = falls.findLast(([from]) => metres >= from)
  if (!column) {
    play.report({ type: 'unharmed', who, rule: 'RED-77' })
    return
  }
  const [, malus, unconscious, critical] = column
  const modifiers = [modifier(malus, 'height', 'RED-77')]
  if (!passesQuality(play, character, 'constitution', { for: 'landing', rule: 'RED-77', modifiers })) {
    if (befalls(play, unconscious, rollsBy(who, 'unconsciousness', 'RED-77'))) {
      const rounds = play.roll(d(6, 3), rollsBy(who, 'rounds', 'RED-77')) + 5 * Math.max(0, Math.floor(metres) - 10)
      knockOut(play, character, rounds)
    }
    if (befalls(play, critical, rollsBy(who, 'criticalRisk', 'RED-77'))) rollCriticalWound(play, character)
  }
  const dice = d(rowOf(figures, play).fallDie, Math.min(20, Math.floor(metres / 3)))
  hurt(play, character, play.roll(dice, rollsBy(who, 'wounds', 'RED-77')), 'RED-77')
}

export function knockOut(play: Play, character: Character, rounds: number): void {
  character.conditions.knockedOut = { until: afterRounds(play, character, rounds) }
  play.report({ type: 'knockedOut', who: character.id, rounds, rule: 'RED-42' })
  review(play, character)
}

/** RED-34: outside a fight, anyone is up again the next round. */
export function knockDown(play: Play, character: Character): void {
  const fight = play.fightOf(character.id)
  const fighter = fight?.fighters[character.id]
  if (fight && fighter && !character.conditions.prone) fighter.fellIn = fight.round
  give(play, character, 'prone', fight ? null : afterRounds(play, character, 1))
}

/** RED-90: one round of it. */
export function brace(play: Play, character: Character): void {
  const { wind } = play.world
  const effect = windEffectOn(wind, character.heightCm)
  if (!effect) return
  const modifiers = [windModifier(wind, gusts.get(play, windAt(wind).id)?.resist ?? 0)]
  if (passesQuality(play, character, 'strength', { for: 'wind', rule: 'RED-90', modifiers })) return
  if (effect === 'checked') give(play, character, 'checked', play.clock.now + play.settings.roundSeconds)
  else knockDown(play, character)
  if (effect !== 'blownAway') return
  const stretches = play.roll(d(4), rollsBy(character.id, 'blownAway', 'RED-90'))
  play.report({ type: 'blownAway', who: character.id, metres: stretches * 3, rule: 'RED-90' })
  const damage = play.roll(d(4, stretches), rollsBy(character.id, 'temporaryDamage', 'RED-90'))
  hurtTemporarily(play, character, damage, 'other', 'RED-90')
}
