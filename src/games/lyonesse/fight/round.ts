import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { takeBlow, wound } from '../health/wounds.ts'
import { cast } from '../magic/spells.ts'
import { raiseDice } from '../sheet/progress.ts'
import { ROUND } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { type Duel, exchange } from './exchange.ts'
import { duelsOfFlight, flee, mayFlee, playTricks } from './manoeuvres.ts'
import { dropBrokenPairs, isStanding, suggestOpponent, withinReach } from './pairing.ts'
import { proceed } from './rules.ts'
import { shoot } from './shooting.ts'
import { type Stance, stanceOf } from './stance.ts'
import { type Fight, type Fighter, type Hit, involves, noChoices, opponentsOf } from './state.ts'

function shootOrCast(play: Play, fight: Fight, { id, shot, spell }: Fighter): void {
  const character = play.character(id)
  if (opponentsOf(fight, id).length > 0) refuse('engaged', { name: character.name })
  character.hidden = false
  if (spell !== null) cast(play, character, spell)
  else if (shot && withinReach(play, fight, shot.target)) {
    const blow = shoot(play, character, shot)
    if (blow) fight.hits.push({ target: shot.target, ...blow, unfaced: false })
  }
}

/** LYO-19, step 2. False if nobody shoots or casts. */
function volley(play: Play, fight: Fight): boolean {
  const ready = Object.values(fight.fighters).filter(
    (fighter) => (fighter.action === 'shoot' || fighter.action === 'cast') && isStanding(play, fighter),
  )
  if (ready.length === 0) return false
  play.each(ready, (fighter) => {
    try {
      shootOrCast(play, fight, fighter)
    } catch (thrown) {
      // What was legal when declared may no longer be, and must not hold up the round.
      if (!(thrown instanceof Refusal)) throw thrown
      play.report({ type: 'actionDropped', who: fighter.id, reason: thrown.reason, rule: 'LYO-19' })
      fighter.action = 'melee'
    }
  })
  return true
}

function runnersIn(play: Play, fight: Fight): Fighter[] {
  return Object.values(fight.fighters).filter((fighter) => fighter.flight !== null && isStanding(play, fighter))
}

interface Flight {
  runner: Stance
  duels: Duel[]
}

/** LYO-19, step 3. The stances are all taken first: everyone rolls with the dice that they hold now. */
function exchanges(play: Play, fight: Fight): void {
  const stance = (who: Id): Stance => stanceOf(play, fight, play.character(who))
  const flights: Flight[] = []
  for (const { id } of runnersIn(play, fight)) {
    const runner = stance(id)
    if (mayFlee(play, fight, runner)) flights.push({ runner, duels: duelsOfFlight(play, fight, runner) })
  }
  const clashes: (Flight | Duel)[] = [...flights]
  for (const pair of fight.pairs) {
    if (flights.some(({ runner }) => involves(pair, runner.fighter.id))) continue
    clashes.push({ fight, pair, first: stance(pair.between[0]), second: stance(pair.between[1]) })
  }
  play.each(clashes, (clash) => {
    if ('runner' in clash) flee(play, clash.runner, clash.duels)
    else if (!playTricks(play, clash)) exchange(play, clash)
  })
  for (const { runner } of flights) dropBrokenPairs(play, fight, runner.fighter.id)
}

/** LYO-19, step 4: tests the hits that wait for one victim, as long as they follow each other. Tests stop at death. */
function testHits(play: Play, fight: Fight, who: Id): void {
  const victim = play.character(who)
  for (let isAgain = false; fight.hits[0]?.target === who && victim.status !== 'dead'; isAgain = true) {
    const hit = fight.hits.shift() as Hit
    if (hit.unfaced && play.settings.autoWound === 'untested') {
      play.report({ type: 'harmed', who, rule: 'LYO-24' })
      wound(play, victim, hit.margin, 'blow', false)
    } else takeBlow(play, victim, hit, [], isAgain)
  }
  if (victim.status === 'dead') fight.hits = fight.hits.filter(({ target }) => target !== who)
  if (victim.status !== 'active') dropBrokenPairs(play, fight, who)
}

/** A shooter goes on shooting, at someone else if need be. */
function carryOver(play: Play, fight: Fight, fighter: Fighter): void {
  Object.assign(fighter, noChoices())
  const { action, shot } = fighter
  if (action === 'cast') fighter.action = 'wait'
  if (action !== 'shoot' || !shot) return
  const aimedAt = own(fight.fighters, shot.target)
  shot.points = 0
  if (aimedAt && isStanding(play, aimedAt)) return
  shot.target = suggestOpponent(play, fight, fighter)?.id ?? shot.target
}

function endRound(play: Play, fight: Fight): void {
  passTime(play, timeline, fight.roundBegan + ROUND)
  fight.pairs = fight.pairs.filter(({ finishing }) => !finishing)
  for (const fighter of Object.values(fight.fighters)) {
    raiseDice(play, play.character(fighter.id))
    carryOver(play, fight, fighter)
  }
  fight.round++
  fight.roundBegan = play.clock.now
  fight.phase = 'declarations'
  proceed(play, fight)
}

/** True if it opens with a volley. */
function beginRound(play: Play, fight: Fight): boolean {
  play.report({ type: 'roundBegins', round: fight.round, rule: 'LYO-19' })
  for (const pair of fight.pairs) pair.fresh = false
  fight.phase = 'exchanges'
  return volley(play, fight)
}

/** Plays the round's next step: the volley, the exchanges, or one victim's wound tests. True if that ends the round. */
export function playStep(play: Play, fight: Fight): boolean {
  const hit = fight.hits[0]
  const isResumed = hit === undefined && fight.phase !== 'declarations'
  if (hit) {
    // If the end of the round has to ask for a die, the tests are told first, as a step of their own.
    play.milestone()
    testHits(play, fight, hit.target)
    if (play.milestone()) return false
  }
  const isDone = hit !== undefined || (fight.phase === 'declarations' && beginRound(play, fight))
  if (!isDone && fight.phase === 'exchanges') {
    exchanges(play, fight)
    fight.phase = 'hits'
  }
  if (fight.hits.length > 0) return false
  if (fight.phase === 'exchanges' && (fight.pairs.length > 0 || runnersIn(play, fight).length > 0)) return false
  // A correction may have left this step nothing else to show.
  if (isResumed) play.report({ type: 'roundEnds', round: fight.round, rule: 'LYO-19' })
  endRound(play, fight)
  return true
}
