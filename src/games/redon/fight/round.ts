import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { befalls } from '../checks/checks.ts'
import { spells } from '../content/magic.ts'
import { heldTrait } from '../gear/gear.ts'
import { gripFault } from '../gear/grip.ts'
import { brace } from '../health/hazards.ts'
import { review } from '../health/vitals.ts'
import { releaseSpell } from '../magic/spells.ts'
import type { Character } from '../sheet/sheet.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { type Actor, actorIn, everyoneIn, hasAttacked, helplessness, isStanding, victimOf } from './actor.ts'
import { initiativeOrder } from './initiative.ts'
import { type Fight, freshRound, stillToAct } from './state.ts'
import { keepJesting, release, struggle } from './struggles.ts'

function canAct(actor: Actor): boolean {
  return isStanding(actor) && !helplessness(actor.character)
}

/** A spell of several rounds takes each of his turns, and goes off on the last. */
export function goOnCasting(play: Play, { fight, fighter, character }: Actor): void {
  const { casting } = fighter
  if (!casting || casting.endsIn > fight.round) return
  fighter.casting = null
  releaseSpell(play, character, casting)
}

/** What happens by itself when a turn comes. False if nothing is left for him to decide. */
function beginTurn(play: Play, actor: Actor): boolean {
  const { fight, fighter, character } = actor
  const who = fighter.id
  // RED-64: he has the initiative again.
  if (fighter.wrongHandIn === fight.round) fighter.wrongHandIn = null
  struggle(play, actor)
  const why = helplessness(character)
  if (why) play.report({ type: 'turnLost', who, why, rule: why === 'netted' ? 'RED-39' : 'RED-22' })
  if (!canAct(actor)) return false
  if (fighter.casting) {
    const { target, spell } = fighter.casting
    play.report({ type: 'casts', who, target, what: spells.label(play, spell), rule: 'RED-87' })
    goOnCasting(play, actor)
    return false
  }
  const isWindingUp = fighter.windUp !== null && fighter.windUp.strikesIn > fight.round
  if (isWindingUp) play.report({ type: 'leapsBack', who, rule: 'RED-58' })
  return !isWindingUp
}

/** Ends whatever a fall, a blow or the GM has made impossible. */
function endWhatIsImpossible(play: Play, actor: Actor): void {
  const { fight, fighter, character } = actor
  if (!canAct(actor)) {
    fighter.casting = null
    fighter.windUp = null
    fighter.aimed = false
  }
  if (!isStanding(actor)) fighter.jester = null
  if (fighter.heldBy === null) return
  const holder = actorIn(play, fight, fighter.heldBy)
  const isHolding = canAct(holder) && victimOf(holder) === fighter && heldTrait(play, holder.character) === 'hold'
  if (!isHolding || !character.conditions.held || !isStanding(actor)) release(play, actor)
}

/** Whether he can still act, and neither holds nor is held: nothing then ends because of him. */
function isUnhindered(actor: Actor): boolean {
  return canAct(actor) && actor.fighter.heldBy === null && !victimOf(actor)
}

/** Moves the clock to the round's end, unless another fight has done so. True if a timer fell due meanwhile. */
function passRound(play: Play, fight: Fight): boolean {
  const until = fight.roundBegan + play.settings.roundSeconds
  const isEventful = timeline.due(play).some(({ at }) => at <= until)
  if (isEventful) {
    play.report({ type: 'roundEnds', round: fight.round, rule: 'RED-05' })
    passTime(play, timeline, until)
  } else play.clock.now = Math.max(play.clock.now, until)
  return isEventful
}

function endRound(play: Play, fight: Fight): void {
  const isEventful = passRound(play, fight)
  for (const fighter of Object.values(fight.fighters)) {
    if (hasAttacked(fighter)) fighter.foeRounds++
    if (fighter.windUp && fighter.windUp.strikesIn <= fight.round) fighter.windUp = null
    fighter.openings = fighter.openings.filter(({ to }) => to > fight.round)
    fighter.round = freshRound()
  }
  fight.round++
  fight.underway = false
  if (isEventful) proceed(play, fight)
}

export function pickUp(play: Play, character: Character): void {
  const { belongings, equipped } = character
  for (const [main, thing] of Object.entries(belongings)) {
    if (!thing.dropped) continue
    thing.dropped = false
    if (equipped.main === null && !gripFault(play, character, { ...equipped, main })) equipped.main = main
  }
}

/** RED-34: the end of the fight gets everyone up. Wounds and their clocks stay. */
export function leaveFight(play: Play, who: Id, hasFled: boolean): void {
  const character = play.character(who)
  for (const condition of ['prone', 'held', 'surprised', 'avertingGaze'] as const)
    delete character.conditions[condition]
  for (const thing of Object.values(character.belongings)) thing.reloading = 0
  if (!hasFled) pickUp(play, character)
  review(play, character)
}

export function close(play: Play, fight: Fight): void {
  if (fight.underway) passRound(play, fight)
  play.report({ type: 'fightEnded', rule: 'RED-24' })
  play.remove('fight', fight.id)
  for (const { id, out } of Object.values(fight.fighters)) leaveFight(play, id, out === 'fled')
}

/** Closes a fight that one side has won. True if it goes on. */
function goesOnOrCloses(play: Play, fight: Fight): boolean {
  const everyone = everyoneIn(play, fight)
  for (const actor of everyone) endWhatIsImpossible(play, actor)
  const side = everyone.find(isStanding)?.fighter.side
  const goesOn = everyone.some((actor) => actor.fighter.side !== side && isStanding(actor))
  if (!goesOn) close(play, fight)
  return goesOn
}

/** Gives the turn to the next fighter who has something to decide, unless one who can act has it. */
function giveTurn(play: Play, fight: Fight): void {
  if (!fight.underway || (fight.turn !== null && canAct(actorIn(play, fight, fight.turn)))) return
  for (const who of stillToAct(fight)) {
    fight.reached++
    const actor = actorIn(play, fight, who)
    if (!isStanding(actor)) continue
    fight.turn = who
    if (beginTurn(play, actor) || !goesOnOrCloses(play, fight)) return
  }
  fight.turn = null
  endRound(play, fight)
}

export function proceed(play: Play, fight: Fight): void {
  if (goesOnOrCloses(play, fight)) giveTurn(play, fight)
}

/** The same after an action that touched only these fighters, so that it does not depend on the others' sheets. */
export function proceedAfter(play: Play, fight: Fight, involved: readonly Actor[]): void {
  if (involved.every(isUnhindered)) giveTurn(play, fight)
  else proceed(play, fight)
}

export function endTurn(play: Play, fight: Fight, involved: readonly Actor[]): void {
  fight.turn = null
  proceedAfter(play, fight, involved)
}

/** RED-88 */
function avertGaze(play: Play, { id }: Character): void {
  const isAvoided = befalls(play, 50, { by: id, for: 'gaze', rule: 'RED-88', minor: true })
  play.report({ type: isAvoided ? 'gazeAvoided' : 'gazeMet', who: id, rule: 'RED-88' })
}

/** The checks that open a round (RED-66, RED-88, RED-90), then initiative. */
export function beginRound(play: Play, fight: Fight): void {
  if (fight.underway) refuse('roundBegun')
  fight.underway = true
  fight.roundBegan = play.clock.now
  play.report({ type: 'roundBegins', round: fight.round, rule: 'RED-23' })
  const actors = everyoneIn(play, fight).filter(isStanding)
  play.each(actors, (actor) => {
    keepJesting(play, actor)
    brace(play, actor.character)
    if (actor.character.conditions.avertingGaze) avertGaze(play, actor.character)
  })
  fight.order = initiativeOrder(play, actors.filter(isStanding))
  fight.reached = 0
  if (fight.order[0]) play.report({ type: 'actsFirst', who: fight.order[0], rule: 'RED-23' })
  proceedAfter(play, fight, actors)
}
