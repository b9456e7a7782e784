import type { Modifier } from '../../../engine/play.ts'
import { refuseFor } from '../../../engine/rules/actors.ts'
import type { Label } from '../../../engine/words/label.ts'
import { gradeCheck, passes, passesQuality, percentCheck, winningFaces } from '../checks/checks.ts'
import { total } from '../checks/modifiers.ts'
import { pickOption } from '../checks/options.ts'
import { type KnownMove, moveRules, sequences, strikes } from '../content/techniques.ts'
import { mainArm, unarmed } from '../gear/gear.ts'
import { isConscious } from '../sheet/look.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { type Actor, enemiesOf, foeOf, hasAttacked, helplessness, isStanding } from './actor.ts'
import {
  asOpponent,
  attackObstacle,
  type Blow,
  dueThrust,
  type Manner,
  type Opponent,
  planBlow,
  strikeObstacle,
} from './blows/blow.ts'
import { blowCheck, stakesOf } from './blows/blow-check.ts'
import { type AttackGrade, attackGrader, isMasterly, rollAttack } from './blows/damage.ts'
import { defend } from './blows/defence.ts'
import { land, withstands } from './blows/effects.ts'
import { fumble } from './blows/fumble.ts'
import { moveModifier, spendMove } from './blows/moves.ts'
import { attacksLeft } from './cadence.ts'

function blowName(context: Context, { arm, move, manner }: Blow): Label {
  const { strike, knockOut, avoid } = manner
  if (knockOut) return { list: [arm.label, word('manner.knockOut')] }
  if (avoid?.length) return word('manner.sumorian')
  return move?.label ?? (strike ? strikes.label(context, strike) : arm.label)
}

/** RED-35, RED-40, RED-85 */
function engage({ fighter, character }: Actor, { fighter: foe }: Actor): void {
  if (fighter.foe !== foe.id) fighter.foeRounds = 0
  fighter.foe = foe.id
  if (!foe.round.attackers.includes(fighter.id)) foe.round.attackers.push(fighter.id)
  if (character.conditions.invisible && !foe.located.includes(fighter.id)) foe.located.push(fighter.id)
}

/** The roll to hit. What the attacker's move then takes from the defence is added to `modifiers`. */
function rollBlow(play: Play, actor: Actor, opponent: Opponent, blow: Blow, modifiers: Modifier[]): AttackGrade {
  const { move } = blow
  const check = blowCheck(play, actor, opponent, blow)
  const stakes = stakesOf(actor.character, blow)
  if (move) modifiers.push(moveModifier(move, move.opposingParry))
  if (move?.effect !== 'margin') return rollAttack(play, check, stakes)
  // RED-56: only a hit needs its die.
  const gradeOf = attackGrader(check, stakes)
  const die = gradeCheck(play, check, (face) => (face > winningFaces(check) ? gradeOf(face) : face))
  if (typeof die === 'string') return die
  modifiers.push({ of: actor.fighter.id, ...moveModifier(move, die - total(check)) })
  return gradeOf(die)
}

/** RED-24: one blow, from the roll to the wound. False after a fumble. */
function exchange(play: Play, actor: Actor, target: Actor, blow: Blow, opponent = asOpponent(play, target)): boolean {
  const who = actor.fighter.id
  const victim = target.character
  const rule = blow.move ? moveRules[blow.move.effect] : 'RED-24'
  play.report({ type: 'attacks', who, target: victim.id, what: blowName(play, blow), rule })
  const modifiers: Modifier[] = []
  const grade = victim.unconscious ? 'success' : rollBlow(play, actor, opponent, blow, modifiers)
  engage(actor, target)
  actor.fighter.lastStrike = blow.manner.strike ?? null
  if (grade === 'failure' || grade === 'fumble') {
    play.report({ type: grade === 'fumble' ? 'fumbled' : 'missed', who, target: victim.id })
    if (grade === 'fumble') fumble(play, actor, blow.arm)
    return grade !== 'fumble'
  }
  const masterly = isMasterly(grade)
  const isOpen =
    victim.unconscious || blow.hand === 'free' || (masterly && play.settings.masterStroke !== 'parriedOnTwo')
  const defended = isOpen ? undefined : defend(play, target, { attacker: actor, arm: blow.arm, modifiers, masterly })
  play.report({ type: defended ?? (masterly ? 'masterHit' : 'hit'), who, target: victim.id })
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
  const how = pickOption(play, fighter.id, { for: 'rush', rule: 'RED-63' }, 'initiative', 'flight', 'passage')
  if (how === 'initiative') fighter.firstIn = fight.round + 1
  if (how === 'flight') fighter.out = 'fled'
  play.report({ type: 'takesAdvantage', who: fighter.id, how, rule: 'RED-63' })
}

/** One attack of the cadence. `around` are the further targets of a sweep. True if he has attacks left. */
export function attack(play: Play, actor: Actor, target: Actor, manner: Manner, around: Actor[] = []): boolean {
  const { fighter, character } = actor
  const opponent = asOpponent(play, target)
  const blow = planBlow(play, actor, opponent, manner)
  const { move } = blow
  const isThrust = move !== undefined && move.id === dueThrust(play, actor)?.id
  const isDeclared = move !== undefined && !isThrust && !hasAttacked(fighter)
  if (blow.manner.knockOut && target.character.heightCm > character.heightCm * 1.5) refuse('tooTall')
  if (around.length > 0 && move?.effect !== 'sweep') refuse('oneTarget')
  for (const other of around) refuseFor(attackObstacle(actor, other))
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
  const isAlone = isThrust || move?.effect === 'sweep' || (blow.manner.avoid?.length ?? 0) > 0
  return goesOn && !isAlone && canStrikeAgain(play, actor)
}

/** Whether he has a blow left for that enemy, and nothing stands in its way. */
export function mayStrike(play: Play, actor: Actor, enemy: Actor): boolean {
  const hasBlow = actor.fighter.round.attacks === 0 || attacksLeft(play, actor, enemy.fighter.id) > 0
  return hasBlow && !attackObstacle(actor, enemy)
}

/** RED-35: he has no more attacks against anyone than against his own opponent. */
function canStrikeAgain(play: Play, actor: Actor): boolean {
  if (attacksLeft(play, actor, actor.fighter.foe) === 0) return false
  const foe = foeOf(play, actor)
  if (foe && mayStrike(play, actor, foe)) return true
  return enemiesOf(play, actor).some((enemy) => mayStrike(play, actor, enemy))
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
  refuseFor(sequenceObstacle(play, character, id) ?? attackObstacle(actor, target))
  const { chance = 0, strikes: all = [] } = sequences.get(play, id) ?? {}
  const what = sequences.label(play, id)
  play.report({ type: 'chains', who: fighter.id, target: target.fighter.id, what, rule: 'RED-52' })
  const check = percentCheck(chance, what, { by: fighter.id, for: 'sequence', rule: 'RED-52', decisive: true })
  for (const { strike, otherHand } of passes(play, check) ? all : all.slice(0, 1)) {
    const manner = { strike, otherHand, modifier }
    const goesOn = exchange(play, actor, target, { manner, arm: unarmed, hand: 'sequence' })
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
    if (!isAdjacent || !isConscious(character) || helplessness(enemy.character) || attackObstacle(enemy, actor))
      continue
    exchange(play, enemy, actor, { manner: {}, arm: mainArm(play, enemy.character), hand: 'free' })
  }
  if (!isConscious(character)) return
  fighter.out = 'fled'
  play.report({ type: 'gotAway', who: fighter.id, rule: 'RED-24' })
}
