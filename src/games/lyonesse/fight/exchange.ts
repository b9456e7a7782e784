import { type Result, rollAptitude, tick } from '../checks/checks.ts'
import type { Play } from '../types.ts'
import { canHarm, combatAttempt, faces, nameAmongSeveral, type Stance } from './stance.ts'
import type { Fight, Pair } from './state.ts'

/** Two fighters, as they stood when the exchanges began. */
export interface Duel {
  fight: Fight
  pair: Pair
  first: Stance
  second: Stance
}

/** Its test comes once every pair has rolled (LYO-19). */
export function landHit(play: Play, fight: Fight, by: Stance, on: Stance, margin: number, rule: string): void {
  const target = on.character.id
  fight.hits.push({ target, margin, weapon: by.arms.weapon, missile: null, unfaced: rule === 'LYO-24' })
  play.report({ type: 'hit', who: by.character.id, target, rule })
}

export function giveAdvantage(play: Play, pair: Pair, { character }: Stance, rule = 'LYO-20'): void {
  play.report({ type: pair.holder === character.id ? 'keptAdvantage' : 'tookAdvantage', who: character.id, rule })
  pair.holder = character.id
}

/** LYO-20, LYO-26, LYO-34 */
export function win(play: Play, { fight, pair }: Duel, winner: Stance, loser: Stance, margin: number): void {
  const { afterHit, holderLoses } = play.settings
  const who = winner.character.id
  const isHelpless = winner.arms.rank === 0
  if (isHelpless || (pair.holder === loser.character.id && holderLoses === 'cleared')) {
    pair.holder = null
    play.report({ type: 'levelled', who, rule: isHelpless ? 'LYO-34' : 'LYO-20' })
  } else if (pair.holder !== who) giveAdvantage(play, pair, winner)
  else if (winner.fighter.defensive) giveAdvantage(play, pair, winner, 'LYO-26')
  else {
    if (afterHit === 'cleared') pair.holder = null
    landHit(play, fight, winner, loser, margin, 'LYO-20')
  }
}

/** One side of an opposed roll. Its points are counted only as it rolls: an earlier roll may have drawn on the pool. */
export interface Side {
  stance: Stance
  roll(): Result
}

/** Someone who gave this opponent no die opposes nothing. */
export function combatSide(play: Play, pair: Pair, stance: Stance, other: Stance): Side {
  const roll = (): Result => {
    const attempt = combatAttempt(play, stance, pair, other.arms.weapon)
    if (!attempt) return { total: 0, earns: null }
    attempt.opponent = nameAmongSeveral(stance, other)
    return rollAptitude(play, stance.character, attempt)
  }
  return { stance, roll }
}

export function compare(play: Play, one: Stance, other: Stance, total: number, against: number): number {
  play.report({ type: 'compared', who: one.character.id, target: other.character.id, total, against, rule: 'LYO-06' })
  return total - against
}

/** LYO-06: both roll at once, and the winner may earn a tick. Gives the margin of the first. */
export function clash(play: Play, one: Side, other: Side): number {
  const [mine, theirs] = play.each([one, other], (side) => side.roll()) as [Result, Result]
  const margin = compare(play, one.stance, other.stance, mine.total, theirs.total)
  if (margin > 0) tick(play, one.stance.character, mine)
  else if (margin < 0) tick(play, other.stance.character, theirs)
  else play.report({ type: 'tied', who: one.stance.character.id, rule: 'LYO-06' })
  return margin
}

/** LYO-24 */
function strikeUnfaced(play: Play, { fight, pair }: Duel, attacker: Stance, victim: Stance): void {
  if (!canHarm(attacker)) return
  play.report({ type: 'unfaced', who: attacker.character.id, target: victim.character.id, rule: 'LYO-24' })
  const { total } = combatSide(play, pair, attacker, victim).roll()
  landHit(play, fight, attacker, victim, Math.max(1, total), 'LYO-24')
}

/** LYO-20, LYO-24 */
export function exchange(play: Play, duel: Duel): void {
  const { pair, first, second } = duel
  const who = first.character.id
  const target = second.character.id
  const firstFaces = faces(first, target)
  const secondFaces = faces(second, who)
  if (!firstFaces && !secondFaces) return
  if (firstFaces !== secondFaces) {
    if (firstFaces) strikeUnfaced(play, duel, first, second)
    else strikeUnfaced(play, duel, second, first)
    pair.holder = null
    return
  }
  play.report({ type: 'exchange', who, target, rule: 'LYO-20' })
  const margin = clash(play, combatSide(play, pair, first, second), combatSide(play, pair, second, first))
  if (margin > 0) win(play, duel, first, second, margin)
  if (margin < 0) win(play, duel, second, first, -margin)
}
