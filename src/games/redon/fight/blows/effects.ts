import { d } from '../../../../engine/play.ts'
import { gradeCheck, passesQuality, percentCheck, rollsBy } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { pickOption } from '../../checks/options.ts'
import { figures, rowOf } from '../../content/tables.ts'
import { type KnownMove, moveRules, strikes } from '../../content/techniques.ts'
import { isSparedBreaking, objectSurvives } from '../../gear/breakage.ts'
import { mainArm, thingOf } from '../../gear/gear.ts'
import { knockOut } from '../../health/hazards.ts'
import { afterRounds, give, hurt, review } from '../../health/vitals.ts'
import { disturb } from '../../magic/spells.ts'
import { isConscious } from '../../sheet/look.ts'
import { effective, impactBonus } from '../../sheet/scores.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import type { Actor } from '../actor.ts'
import type { Blow } from './blow.ts'
import { isSnarer } from './blow-check.ts'
import { type AttackGrade, dealDamage } from './damage.ts'
import { moveModifier } from './moves.ts'

/** RED-42: a helmet makes each result one step milder. */
function bludgeon(play: Play, attacker: Character, victim: Character, { arm }: Blow): void {
  const gap = effective(play, victim, 'strength') - effective(play, attacker, 'strength')
  const modifiers = [
    { ...modifier(gap > 0 ? gap : Math.ceil(gap / 2), 'strengthGap', 'RED-42'), of: attacker.id },
    modifier(-arm.weapon.knockOut, arm.label, 'RED-42'),
  ]
  const resists = passesQuality(play, victim, 'constitution', { for: 'stayAwake', rule: 'RED-42', modifiers })
  const { knockOutDice, stunRounds } = rowOf(figures, play)
  if (!resists && !victim.helmet)
    knockOut(play, victim, play.roll(d(6, knockOutDice), rollsBy(attacker.id, 'rounds', 'RED-42')))
  else if (resists && victim.helmet) play.report({ type: 'unharmed', who: victim.id, rule: 'RED-42' })
  else give(play, victim, 'stunned', afterRounds(play, victim, stunRounds))
}

/** RED-59 */
function scar(play: Play, attacker: Character, victim: Character): void {
  const wounds = play.roll(d(2), rollsBy(attacker.id, 'wounds', 'RED-59'))
  victim.scars++
  play.report({ type: 'scarred', who: victim.id, rule: 'RED-59' })
  hurt(play, victim, wounds, 'RED-59')
  disturb(play, victim, wounds)
}

/** RED-65 */
function breakBlade(play: Play, victim: Character): void {
  const { id, label, magic } = mainArm(play, victim)
  const blade = thingOf(victim, id)
  if (!blade || objectSurvives(play, victim.id, { material: 'hardMetal', danger: 'crushingBlow', magic: magic > 0 }))
    return
  if (isSparedBreaking(play, victim, word('event.destroyed', { what: label }), 'RED-65')) return
  blade.broken = true
  play.report({ type: 'destroyed', who: victim.id, what: label, rule: 'RED-65' })
  review(play, victim)
}

/** RED-51 */
function daze(play: Play, attacker: Character, victim: Character): void {
  const check = percentCheck(85, 'above', rollsBy(attacker.id, 'nunchaku', 'RED-51'))
  if (gradeCheck(play, check, (die) => (die > 85 ? 'befalls' : 'spared')) === 'spared') return
  const modifiers = [modifier(-3, word('weapon.nunchaku'), 'RED-51')]
  if (passesQuality(play, victim, 'constitution', { for: 'stayAwake', rule: 'RED-51', modifiers })) return
  give(play, victim, 'stunned', afterRounds(play, victim, 3))
}

/** True if the opponent passes the check that a move imposes, or if it imposes none. */
export function withstands(play: Play, opponent: Character, move: KnownMove): boolean {
  const { imposedCheck: quality, effect, checkModifier } = move
  if (quality === 'none') return true
  const terms = { for: 'imposed', rule: moveRules[effect], label: word(`quality.${quality}`) }
  return passesQuality(play, opponent, quality, { ...terms, modifiers: [moveModifier(move, checkModifier)] })
}

function wound(play: Play, actor: Actor, target: Actor, blow: Blow, grade: AttackGrade): void {
  const attacker = actor.character
  const victim = target.character
  const { arm, move, manner } = blow
  const strike = manner.strike ? strikes.get(play, manner.strike) : undefined
  const maySnare = grade !== 'success' && isSnarer(attacker, blow)
  const picked = maySnare && pickOption(play, attacker.id, { for: 'snare', rule: 'RED-38' }, 'double', 'hold')
  dealDamage(play, attacker, victim, {
    grade,
    avoid: manner.avoid,
    placed: manner.placed,
    formula: strike ?? arm.weapon,
    bonuses: [impactBonus(play, attacker), modifier(arm.magic, 'magic', 'RED-28'), moveModifier(move, move?.impact)],
    maximum: strike?.maximum,
    multiplier: move?.multiplier ?? 1,
    temporary: arm.id === null && !strike,
    doubled: picked === 'double',
  })
  if (!isConscious(victim)) return
  if (picked === 'hold') {
    target.fighter.heldBy = attacker.id
    give(play, victim, 'held')
  }
  if (arm.weapon.trait === 'nunchaku' && attacker.training.kunTo) daze(play, attacker, victim)
  if (move) withstands(play, victim, move)
}

/** What a blow does once nothing has stopped it. */
export function land(play: Play, actor: Actor, target: Actor, blow: Blow, grade: AttackGrade): void {
  if (target.character.dead) return
  if (blow.manner.knockOut) bludgeon(play, actor.character, target.character, blow)
  else if (blow.move?.effect === 'scar') scar(play, actor.character, target.character)
  else if (blow.move?.effect === 'breakBlade') breakBlade(play, target.character)
  else wound(play, actor, target, blow, grade)
}
