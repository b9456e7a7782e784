import { type Label, refuse, word } from '../../../engine/label.ts'
import type { Modifier, Option } from '../../../engine/play.ts'
import { gradeCheck, passes, passesQuality, rollsBy, stated } from '../checks.ts'
import { moveRules, sequences, strikes } from '../content/techniques.ts'
import { mainArm, unarmed } from '../gear.ts'
import { isConscious, lookOf } from '../look.ts'
import { total } from '../scores.ts'
import type { Context, Play } from '../shape.ts'
import type { Character } from '../sheet.ts'
import { type Actor, enemiesOf, hasAttacked, helplessness, isStanding } from './actor.ts'
import {
  attackObstacle,
  type Blow,
  blowCheck,
  dueThrust,
  type Manner,
  type Opponent,
  planBlow,
  refuseFor,
  strikeObstacle,
} from './blow.ts'
import { attacksLeft } from './cadence.ts'
import { type AttackGrade, attackGrader, isMasterly, rollAttack } from './damage.ts'
import { defend } from './defence.ts'
import { isSnarer, land, options, withstands } from './effects.ts'
import { fumble } from './fumble.ts'
import { type KnownMove, moveModifier, spendMove } from './moves.ts'

export function asOpponent(context: Context, { fighter, character }: Actor): Opponent {
  return { fighter, look: lookOf(character, context) }
}

export function blowName(context: Context, { arm, move, strike, knockOut, avoid }: Blow): Label {
  if (knockOut) return { list: [arm.label, word('manner.knockOut')] }
  if (avoid?.length) return word('manner.sumorian')
  return move?.label ?? (strike ? strikes.label(context, strike) : arm.label)
}

/** RED-35, RED-40, RED-85 */
export function engage({ fighter, character }: Actor, { fighter: foe }: Actor): void {
  if (fighter.foe !== foe.id) Object.assign(fighter, { foe: foe.id, foeRounds: 0 })
  if (!foe.round.attackers.includes(fighter.id)) foe.round.attackers.push(fighter.id)
  if (character.conditions.invisible && !foe.located.includes(fighter.id)) foe.located.push(fighter.id)
}

/** The roll to hit, and what the attacker's move then takes from the defence. */
function rollBlow(play: Play, actor: Actor, opponent: Opponent, blow: Blow): [AttackGrade, Modifier[]] {
  const { move } = blow
  const check = blowCheck(play, actor, opponent, blow)
  const stakes = { masterStroke: move?.effect !== 'scar', fumble: true, snare: isSnarer(actor.character, blow) }
  const modifiers = move ? [moveModifier(move, move.opposingParry)] : []
  if (move?.effect !== 'margin') return [rollAttack(play, check, stakes), modifiers]
  // RED-56
  const die = gradeCheck(play, check, (face) => face)
  return [
    attackGrader(check, stakes)(die),
    [...modifiers, { ...moveModifier(move, die - total(check)), of: actor.fighter.id }],
  ]
}

/** RED-24: one blow, from the roll to the wound. False after a fumble. */
function exchange(play: Play, actor: Actor, target: Actor, blow: Blow, opponent = asOpponent(play, target)): boolean {
  const [who, victim] = [actor.fighter.id, target.character]
  const about = { who, target: victim.id }
  play.report({
    type: 'attacks',
    ...about,
    what: blowName(play, blow),
    rule: blow.move ? moveRules[blow.move.effect] : 'RED-24',
  })
  const [grade, modifiers] = victim.unconscious
    ? (['success', []] satisfies [AttackGrade, Modifier[]])
    : rollBlow(play, actor, opponent, blow)
  engage(actor, target)
  actor.fighter.lastStrike = blow.strike ?? null
  if (grade === 'failure' || grade === 'fumble') {
    play.report({ type: grade === 'fumble' ? 'fumbled' : 'missed', ...about })
    if (grade === 'fumble') fumble(play, actor, blow.arm)
    return grade !== 'fumble'
  }
  const masterly = isMasterly(grade)
  const isOpen =
    victim.unconscious || blow.hand === 'free' || (masterly && play.settings.masterStroke !== 'parriedOnTwo')
  const defended = isOpen ? undefined : defend(play, target, { attacker: actor, arm: blow.arm, modifiers, masterly })
  play.report({ type: defended ?? (masterly ? 'masterHit' : 'hit'), ...about })
  if (!defended) land(play, actor, target, blow, grade)
  return true
}

/** RED-54 */
function seeThrough(play: Play, { fighter, character }: Actor, move: KnownMove): void {
  if (!move.untilUnderstood || !isConscious(character)) return
  if (!passesQuality(play, character, 'intelligence', { for: 'understanding', rule: 'RED-54' })) return
  fighter.understood.push(move.id)
  play.report({ type: 'understood', who: fighter.id, what: move.label, rule: 'RED-54' })
}

/** RED-63 */
function rush(play: Play, actor: Actor, target: Actor, move: KnownMove): void {
  const { fight, fighter } = actor
  const about = { who: fighter.id, target: target.fighter.id }
  play.report({ type: 'attacks', ...about, what: move.label, rule: 'RED-63' })
  engage(actor, target)
  const holdsFirm = withstands(play, target.character, move)
  play.report({ type: holdsFirm ? 'holdsFirm' : 'stepsBack', ...about, rule: 'RED-63' })
  if (holdsFirm) return
  const benefits = options('initiative', 'flight', 'passage')
  const { choice } = play.ask<Option>(fighter.id, {
    for: 'rush',
    rule: 'RED-63',
    options: benefits,
    suggested: benefits[0],
  })
  if (choice.id === 'initiative') fighter.firstIn = fight.round + 1
  if (choice.id === 'flight') fighter.out = 'fled'
  play.report({ type: 'takesAdvantage', who: fighter.id, how: choice.id, rule: 'RED-63' })
}

/** One attack of the cadence. `around` are the further targets of a sweep. True if he has attacks left. */
export function attack(play: Play, actor: Actor, target: Actor, manner: Manner, around: Actor[] = []): boolean {
  const { fighter, character } = actor
  const opponent = asOpponent(play, target)
  const blow = planBlow(play, actor, opponent, manner)
  const { move } = blow
  const isThrust = move !== undefined && move.id === dueThrust(play, actor)?.id
  const isDeclared = move !== undefined && !isThrust && !hasAttacked(fighter)
  if (blow.knockOut && target.character.heightCm > character.heightCm * 1.5) refuse('tooTall')
  if (around.length > 0 && move?.effect !== 'sweep') refuse('oneTarget')
  for (const other of around) refuseFor(attackObstacle(actor, asOpponent(play, other)))
  if (isDeclared) spendMove(actor, move)
  if (isDeclared && move.effect === 'windUp') {
    play.report({ type: 'leapsBack', who: fighter.id, rule: 'RED-58' })
    return false
  }
  let goesOn = true
  if (move?.effect === 'rush') rush(play, actor, target, move)
  else goesOn = exchange(play, actor, target, blow, opponent)
  for (const other of around) goesOn &&= exchange(play, actor, other, blow)
  if (blow.hand === 'off') fighter.round.offHand = true
  else fighter.round.attacks++
  if (isDeclared) seeThrough(play, target, move)
  const isAlone = isThrust || move?.effect === 'sweep' || (blow.avoid?.length ?? 0) > 0
  return goesOn && !isAlone && canStrikeAgain(play, actor)
}

function canStrikeAgain(play: Play, actor: Actor): boolean {
  return enemiesOf(play, actor).some(
    (enemy) => attacksLeft(play, actor, enemy.fighter.id) > 0 && !attackObstacle(actor, asOpponent(play, enemy)),
  )
}

/** RED-52 */
export function sequenceObstacle(context: Context, character: Character, id: string): Label | undefined {
  const sequence = sequences.get(context, id)
  if (!sequence) return word('refusal.unknownEntry', { id })
  if (!character.training.sequences.includes(id))
    return word('refusal.unknownMove', { name: character.name, move: sequences.label(context, id) })
  return sequence.strikes.map(({ strike }) => strikeObstacle(context, character, strike)).find(Boolean)
}

/** RED-52: it replaces the round's attacks. */
export function chain(play: Play, actor: Actor, target: Actor, id: string, modifier: number): void {
  const { fighter, character } = actor
  refuseFor(sequenceObstacle(play, character, id) ?? attackObstacle(actor, asOpponent(play, target)))
  const { chance = 0, strikes: all = [] } = sequences.get(play, id) ?? {}
  const what = sequences.label(play, id)
  play.report({ type: 'chains', who: fighter.id, target: target.fighter.id, what, rule: 'RED-52' })
  const flows = passes(play, {
    ...stated(chance, what),
    ...rollsBy(fighter.id, 'sequence', 'RED-52'),
    percent: true,
    decisive: true,
  })
  for (const { strike, otherHand } of flows ? all : all.slice(0, 1)) {
    const goesOn = exchange(play, actor, target, { arm: unarmed, hand: 'sequence', strike, otherHand, modifier })
    fighter.round.attacks++
    if (!goesOn || !isStanding(target) || target.fighter.jester) return
  }
}

/** RED-24: those who are fighting him, or whom he is fighting, each get a blow that nothing turns aside. */
export function flee(play: Play, actor: Actor): void {
  const { fighter, character } = actor
  play.report({ type: 'flees', who: fighter.id, rule: 'RED-24' })
  for (const enemy of enemiesOf(play, actor)) {
    const isAdjacent = enemy.fighter.foe === fighter.id || fighter.foe === enemy.fighter.id
    if (
      !isAdjacent ||
      !isConscious(character) ||
      helplessness(enemy.character) ||
      attackObstacle(enemy, asOpponent(play, actor))
    )
      continue
    exchange(play, enemy, actor, { arm: mainArm(play, enemy.character), hand: 'free' })
  }
  if (!isConscious(character)) return
  fighter.out = 'fled'
  play.report({ type: 'gotAway', who: fighter.id, rule: 'RED-24' })
}
