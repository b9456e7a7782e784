import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { circumstances, type Result, rollAptitude, tick } from '../checks/checks.ts'
import { cappedPoints, spend } from '../checks/resources.ts'
import { canBeKnockedAway } from '../gear/hands.ts'
import { aptitudeName, rated } from '../sheet/aptitudes.ts'
import { rankOf } from '../sheet/ladder.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { clash, combatSide, compare, type Duel, giveAdvantage, landHit, type Side, win } from './exchange.ts'
import { dieAgainst, faces, manoeuvreRoll, nameAmongSeveral, type Stance, stanceOf } from './stance.ts'
import { type Fight, type Manoeuvre, manoeuvres, type Pair, pairOf, type Trick } from './state.ts'

/** LYO-28 */
function lackOfMeans(context: Context, { character }: Stance, kind: Manoeuvre): Label | undefined {
  const { cost, aptitude } = manoeuvres[kind]
  const { name, pool } = character
  if (rated(context, character, aptitude).rank === 0) {
    return word('refusal.onlyElementary', { name, aptitude: aptitudeName(context, aptitude) })
  }
  return pool < cost ? word('refusal.poolShort', { name, pool, needed: cost }) : undefined
}

/** The opponents who could stop a flight, which those who are down cannot. */
export function pursuers(fight: Fight, { character, opponents }: Stance): Id[] {
  return opponents.filter((other) => !pairOf(fight, character.id, other)?.finishing)
}

/** Why the fighter may not flee, if so. Someone whom nobody engages just leaves. */
export function obstacleToFlight(context: Context, fight: Fight, stance: Stance): Label | undefined {
  const { id } = stance.character
  const others = pursuers(fight, stance)
  if (others.some((other) => pairOf(fight, id, other)?.holder !== id)) return word('refusal.fleeNeedsAdvantage')
  return others.length === 0 ? undefined : lackOfMeans(context, stance, 'flee')
}

/** Why the fighter may not try this on an opponent, if so. It takes only what anyone can see of that opponent. */
export function obstacleToTrick(
  context: Context,
  fight: Fight,
  stance: Stance,
  trick: Trick,
  opponent: Id,
  theirWeapon: Id | null,
): Label | undefined {
  const { character, fighter, arms } = stance
  const holds = pairOf(fight, character.id, opponent)?.holder === character.id
  if (trick === 'disarm') {
    if (!holds) return word('refusal.disarmNeedsAdvantage')
    if ((dieAgainst(stance, opponent) ?? 0) < rankOf('d12')) return word('refusal.disarmNeedsD12')
    if (!canBeKnockedAway(context, theirWeapon)) return word('refusal.nothingToDisarm')
  } else {
    if (holds) return word('refusal.feintWithAdvantage')
    if (arms.weapon === null) return word('refusal.feintNeedsWeapon')
    if (fighter.defensive) return word('refusal.feintDefensive')
    if (!faces(stance, opponent)) return word('refusal.feintUnfaced')
  }
  return lackOfMeans(context, stance, trick)
}

/** Pays the cost, and gives the roll. There is no off-hand bonus. */
function manoeuvreSide(play: Play, stance: Stance, kind: Manoeuvre, other?: Stance): Side {
  const { character, fighter } = stance
  const against = other?.character.id ?? ''
  const declared = kind === 'flee' ? fighter.flight?.points : own(fighter.points, against)
  spend(play, character, manoeuvres[kind].cost, 'LYO-27')
  const skill = manoeuvreRoll(play, stance, kind)
  const roll = (): Result =>
    rollAptitude(play, character, {
      ...skill,
      for: `${kind}:${against}`,
      opponent: other && nameAmongSeveral(stance, other),
      kind: 'melee',
      rule: 'LYO-27',
      modifiers: circumstances(fighter.modifier),
      points: cappedPoints(play, character, skill, declared),
    })
  return { stance, roll }
}

/** A dropped manoeuvre costs nothing: neither its price nor the points that were meant for it. */
function drop(play: Play, { character, fighter }: Stance, kind: Manoeuvre, reason: Label, against?: Id): void {
  if (against !== undefined) delete fighter.points[against]
  play.report({ type: 'manoeuvreDropped', who: character.id, kind, reason, rule: 'LYO-28' })
}

/** The declared trick, if it is still possible. */
function trickOf(play: Play, fight: Fight, stance: Stance, other: Stance): Trick | undefined {
  const { id } = other.character
  const trick = stance.fighter.tricks[id]
  const obstacle = trick && obstacleToTrick(play, fight, stance, trick, id, other.arms.weapon)
  if (!obstacle) return trick
  drop(play, stance, trick, obstacle, id)
  return undefined
}

function forestall(play: Play, stance: Stance, by: Stance): void {
  const trick = own(stance.fighter.tricks, by.character.id)
  if (trick) drop(play, stance, trick, word('refusal.forestalled'), by.character.id)
}

function succeed(play: Play, { fight, pair }: Duel, trick: Trick, actor: Stance, other: Stance, margin: number): void {
  if (trick === 'disarm') {
    other.character.disarmed[other.arms.hand] = true
    play.report({ type: 'disarmed', who: other.character.id, rule: 'LYO-27' })
  } else if (play.settings.feintEffect === 'advantage') giveAdvantage(play, pair, actor, 'LYO-27')
  else {
    pair.holder = null
    landHit(play, fight, actor, other, margin, 'LYO-27')
  }
}

/** LYO-28: false if neither fighter has a trick to try, so that the pair has its usual exchange. */
export function playTricks(play: Play, duel: Duel): boolean {
  const { fight, pair, first, second } = duel
  const leader = pair.holder === second.character.id ? second : first
  const follower = leader === first ? second : first
  const lead = trickOf(play, fight, leader, follower)
  const isForestalled = lead === 'disarm'
  const reply = isForestalled ? undefined : trickOf(play, fight, follower, leader)
  const trick = lead ?? reply
  if (!trick) return false
  const [actor, other] = lead ? [leader, follower] : [follower, leader]
  const counter = lead && reply
  play.report({ type: 'triesTrick', who: actor.character.id, target: other.character.id, trick, rule: 'LYO-27' })
  if (isForestalled) forestall(play, other, actor)
  const margin = clash(
    play,
    manoeuvreSide(play, actor, trick, other),
    counter ? manoeuvreSide(play, other, counter, actor) : combatSide(play, pair, other, actor),
  )
  if (margin > 0) succeed(play, duel, trick, actor, other, margin)
  else if (margin < 0 && counter) succeed(play, duel, counter, other, actor, -margin)
  else if (margin < 0 && faces(other, actor.character.id)) win(play, duel, other, actor, -margin)
  return true
}

/** Whether a declared flight is still possible. If not, it is dropped. */
export function mayFlee(play: Play, fight: Fight, stance: Stance): boolean {
  const obstacle = obstacleToFlight(play, fight, stance)
  if (obstacle) drop(play, stance, 'flee', obstacle)
  return !obstacle
}

/** In each, the runner is `first`. */
export function duelsOfFlight(play: Play, fight: Fight, runner: Stance): Duel[] {
  return pursuers(fight, runner).map((id) => ({
    fight,
    pair: pairOf(fight, runner.fighter.id, id) as Pair,
    first: runner,
    second: stanceOf(play, fight, play.character(id)),
  }))
}

/** LYO-28: one payment and one roll, against every opponent. */
export function flee(play: Play, runner: Stance, duels: readonly Duel[]): void {
  const who = runner.character.id
  play.report({ type: 'triesFlight', who, rule: 'LYO-27' })
  let escapes = true
  if (duels.length > 0) {
    for (const { second } of duels) forestall(play, second, runner)
    const sides = [
      manoeuvreSide(play, runner, 'flee'),
      ...duels.map(({ pair, second }) => combatSide(play, pair, second, runner)),
    ]
    const [mine, ...theirs] = play.each(sides, (side) => side.roll()) as [Result, ...Result[]]
    duels.forEach((duel, index) => {
      const result = theirs[index] as Result
      const margin = compare(play, runner, duel.second, mine.total, result.total)
      escapes &&= margin > 0
      if (margin >= 0 || !faces(duel.second, who)) return
      tick(play, duel.second.character, result)
      win(play, duel, duel.second, runner, -margin)
    })
    if (escapes) tick(play, runner.character, mine)
  }
  runner.fighter.fled = escapes
  play.report({ type: escapes ? 'fled' : 'heldBack', who, rule: 'LYO-27' })
}
