import { d, type Modifier } from '../../../engine/play.ts'
import { consent } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { befalls, gradeCheck, passes, passesQuality, percentCheck, rollsBy, stated } from '../checks/checks.ts'
import { modifier, total } from '../checks/modifiers.ts'
import { type Danger, figures, gusts, materials, rowOf } from '../content/tables.ts'
import { nameOf, stateOf, type Worn, wornAs } from '../gear/gear.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Character } from '../sheet/sheet.ts'
import { windAt, windEffectOn, windModifier } from '../time/weather.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { afterRounds, give, hurt, review, sap } from './vitals.ts'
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
  sap(
    play,
    character,
    play.roll(d(4, stretches), rollsBy(character.id, 'temporaryDamage', 'RED-90')),
    'other',
    'RED-90',
  )
}

export const surfaces = { hard: 0, wood: 1, soft: 5 }

export interface Mishap {
  material: string
  danger: Danger
  magic: boolean
  /** Hard metal, chilled and then struck hard. */
  frozen?: boolean
  metres?: number
  surface?: keyof typeof surfaces
}

/** RED-86: here a natural 20 is no automatic failure. */
export function objectSurvives(play: Play, by: Id | null, mishap: Mishap): boolean {
  const { material, danger, magic, frozen, metres = 1.5, surface = 'hard' } = mishap
  const row = materials.get(play, material) ?? refuse('unknownEntry', { id: material })
  if (danger === 'fall' && metres < 1.5) return true
  const modifiers: Modifier[] = [modifier(magic ? 2 : 0, 'magicObject', 'RED-86')]
  if (frozen) modifiers.push(modifier(material === 'hardMetal' ? -10 : refuse('onlyHardMetal'), 'frozen', 'RED-86'))
  if (danger === 'fall') {
    modifiers.push(modifier(1 - Math.floor(metres / 1.5), 'height', 'RED-86'))
    modifiers.push(modifier(surfaces[surface], word(`surface.${surface}`), 'RED-86'))
  }
  const label: Label = { list: [materials.label(play, material), word(`danger.${danger}`)] }
  const check = {
    ...stated(row[danger], label),
    modifiers: nonZero(...modifiers),
    ...rollsBy(by, 'objectSave', 'RED-86'),
  }
  return gradeCheck(play, check, (die) => (die <= total(check) ? 'success' : 'failure')) === 'success'
}

export function isSparedBreaking(play: Play, owner: Character, consequence: Label, rule: RuleId): boolean {
  return play.settings.askBeforeBreaking && !consent(play, owner.id, consequence, rule)
}

/** RED-32 */
export function testPiece(play: Play, owner: Character, { thing, type }: Worn): void {
  if (!befalls(play, type.risk, rollsBy(owner.id, 'armourRisk', 'RED-32'))) return
  const save = percentCheck(12 + 12 * thing.magic, 'magicSave', rollsBy(owner.id, 'magicSave', 'RED-32'))
  if (thing.magic > 0 && passes(play, save)) return
  if (isSparedBreaking(play, owner, word('consent.damage', { what: nameOf(play, thing) }), 'RED-32')) return
  thing.wear++
  const state = word(`wear.${stateOf(wornAs(play, thing) as Worn)}`)
  play.report({ type: 'pieceDamaged', who: owner.id, what: nameOf(play, thing), state, rule: 'RED-32' })
}
