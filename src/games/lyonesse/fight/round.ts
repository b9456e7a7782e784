import { own } from '../../../engine/data.ts'
import type { FightRules } from '../../../engine/game.ts'
import { Refusal } from '../../../engine/label.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time.ts'
import { raiseDice } from '../advancement.ts'
import { ROUND } from '../calendar.ts'
import { missiles } from '../content/arms.ts'
import { beginHealing } from '../healing.ts'
import { cast } from '../magic.ts'
import type { Lyonesse, Play } from '../shape.ts'
import { aimOf, shoot } from '../shooting.ts'
import { timeline } from '../timeline.ts'
import { takeBlow, wound } from '../wounds.ts'
import { type Bout, exchange } from './exchange.ts'
import { flee, mayFlee, playTricks, pursuers } from './manoeuvres.ts'
import { isStanding, isWithinReach, pairOff, suggestOpponent } from './pairing.ts'
import { armsOf, type Stance, stanceOf } from './stance.ts'
import {
  type Fight,
  type Fighter,
  fightSchema,
  fightView,
  type Hit,
  newFighter,
  opponentsOf,
  type Pair,
  pairKey,
  pairOf,
  pairsOf,
  roundChoices,
} from './state.ts'

function loose(play: Play, fight: Fight, { id, shot, spell }: Fighter): void {
  const character = play.character(id)
  character.hidden = false
  if (spell !== null) cast(play, character, spell)
  else if (shot && isWithinReach(play, fight, shot.target)) {
    const blow = shoot(play, character, shot)
    if (blow) fight.hits.push({ ...blow, target: shot.target, unfaced: false })
  }
}

/** LYO-19, step 2. False if nobody shoots or casts. */
function volley(play: Play, fight: Fight): boolean {
  const ready = Object.values(fight.fighters).filter(
    (fighter) => (fighter.action === 'shoot' || fighter.action === 'cast') && isStanding(play, fighter),
  )
  play.each(ready, (fighter) => {
    const who = fighter.id
    try {
      if (opponentsOf(fight, who).length > 0) {
        throw new Refusal('refusal.engaged', { name: play.character(who).name })
      }
      loose(play, fight, fighter)
    } catch (thrown) {
      // What was legal when declared may no longer be, and must not hold up the round.
      if (!(thrown instanceof Refusal)) throw thrown
      play.report({ type: 'actionDropped', who, reason: thrown.reason, rule: 'LYO-19' })
      fighter.action = 'melee'
    }
  })
  return ready.length > 0
}

/** LYO-19, step 3: everyone rolls with the dice that they hold now. */
function exchanges(play: Play, fight: Fight): void {
  const stances = new Map<Id, Stance>()
  for (const id in fight.fighters) stances.set(id, stanceOf(play, fight, play.character(id)))
  const boutOf = (pair: Pair, first: Id, second: Id): Bout => ({
    fight,
    pair,
    first: stances.get(first) as Stance,
    second: stances.get(second) as Stance,
  })
  const runners = [...stances.values()].filter(
    (stance) => stance.fighter.flight && isStanding(play, stance.fighter) && mayFlee(play, fight, stance),
  )
  const flights = runners.map((runner) => (): void => {
    const { id } = runner.character
    const bouts = pursuers(fight, runner).map((other) => boutOf(pairOf(fight, id, other) as Pair, id, other))
    flee(play, runner, bouts)
  })
  const duels = pairsOf(fight)
    .filter(({ between }) => !runners.some(({ character }) => between.includes(character.id)))
    .map((pair) => (): void => {
      const bout = boutOf(pair, ...pair.between)
      if (!playTricks(play, bout)) exchange(play, bout)
    })
  play.each([...flights, ...duels], (resolve) => resolve())
}

/** LYO-19, step 4 */
function testHit(play: Play, hit: Hit): void {
  const victim = play.character(hit.target)
  if (hit.unfaced && play.settings.autoWound === 'untested') {
    play.report({ type: 'harmed', who: victim.id, rule: 'LYO-24' })
    wound(play, victim, hit.margin, 'blow', false)
  } else takeBlow(play, victim, hit)
}

function canAttack(play: Play, { id }: Fighter): boolean {
  const character = play.character(id)
  const canShoot = (held: Id): boolean => {
    const missile = missiles.get(play, held)
    return missile !== undefined && aimOf(play, character, missile).rank > 0
  }
  return armsOf(play, character).rank > 0 || character.equipment.missiles.some(canShoot)
}

function close(play: Play, fight: Fight): void {
  play.remove('fight', fight.id)
  play.report({ type: 'fightEnded' })
  play.each(Object.keys(fight.fighters), (id) => {
    raiseDice(play, play.character(id))
    beginHealing(play, play.character(id))
  })
}

/** Drops what no longer holds. Between rounds, closes a fight that is decided. */
function proceed(play: Play, fight: Fight): void {
  fight.hits = fight.hits.filter(
    ({ target }) => own(fight.fighters, target) && play.character(target).status !== 'dead',
  )
  pairOff(play, fight)
  if (fight.phase !== 'declarations') return
  const standing = Object.values(fight.fighters).filter((fighter) => isStanding(play, fighter))
  if (standing.every(({ side }) => side === standing[0]?.side)) close(play, fight)
  else if (!standing.some((fighter) => canAttack(play, fighter))) {
    close(play, fight)
    play.report({ type: 'stalemate', rule: 'LYO-19' })
  }
}

/** A shooter goes on shooting, at someone else if need be. */
function carryOver(play: Play, fight: Fight, fighter: Fighter): void {
  Object.assign(fighter, roundChoices())
  const { action, shot } = fighter
  if (action === 'cast') fighter.action = 'wait'
  if (action !== 'shoot' || !shot) return
  const aimedAt = own(fight.fighters, shot.target)
  shot.points = 0
  if (!aimedAt || !isStanding(play, aimedAt)) shot.target = suggestOpponent(play, fight, fighter) ?? shot.target
}

function endRound(play: Play, fight: Fight): void {
  passTime(play, timeline, fight.roundBegan + ROUND)
  for (const [key, { finishing }] of Object.entries(fight.pairs)) if (finishing) delete fight.pairs[key]
  for (const fighter of Object.values(fight.fighters)) {
    raiseDice(play, play.character(fighter.id))
    carryOver(play, fight, fighter)
  }
  fight.round++
  fight.roundBegan = play.clock.now
  fight.phase = 'declarations'
  proceed(play, fight)
}

/** Plays the round's next step: the volley, the exchanges, or one wound test. True if that ends the round. */
export function playStep(play: Play, fight: Fight): boolean {
  const hit = fight.hits.shift()
  let isDone = hit !== undefined
  if (hit) testHit(play, hit)
  else if (fight.phase === 'declarations') {
    play.report({ type: 'roundBegins', round: fight.round, rule: 'LYO-19' })
    for (const pair of Object.values(fight.pairs)) pair.fresh = false
    fight.phase = 'exchanges'
    isDone = volley(play, fight)
  }
  if (!isDone && fight.phase === 'exchanges') {
    exchanges(play, fight)
    fight.phase = 'hits'
  }
  proceed(play, fight)
  const meleeAwaits =
    fight.phase === 'exchanges' &&
    (pairsOf(fight).length > 0 || Object.values(fight.fighters).some(({ flight }) => flight))
  if (fight.hits.length > 0 || meleeAwaits) return false
  endRound(play, fight)
  return true
}

export const fightRules: FightRules<Lyonesse> = {
  schema: fightSchema,
  create(play, id) {
    play.world.tense = true
    const roundBegan = play.clock.now
    return { id, round: 1, roundBegan, phase: 'declarations', apart: false, fighters: {}, pairs: {}, hits: [] }
  },
  join(_play, fight, { id }, side) {
    fight.fighters[id] = newFighter(id, side)
  },
  leave(play, fight, who) {
    delete fight.fighters[who]
    beginHealing(play, play.character(who), true)
  },
  changeSide(_play, fight, who, side) {
    for (const other of Object.values(fight.fighters)) {
      if (other.side !== side) continue
      delete fight.pairs[pairKey(who, other.id)]
      delete other.engages[who]
      if (other.shot?.target === who) Object.assign(other, { action: 'wait', shot: null })
    }
    fight.fighters[who] = newFighter(who, side)
  },
  proceed,
  close,
  view: fightView,
}

/** After a character has changed outside the round, as by a fall. */
export function reviewFight(play: Play, who: Id): void {
  const fight = play.fightOf(who)
  if (fight) proceed(play, fight)
}
