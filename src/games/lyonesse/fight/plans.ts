import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { refuseFor } from '../../../engine/rules/actors.ts'
import { among, int, who } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { allowPoints } from '../checks/resources.ts'
import { handsOf, isShield } from '../gear/hands.ts'
import { type Die, dieName, dieOf, ladder } from '../sheet/ladder.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { refuse } from '../words.ts'
import { obstacleToFlight, obstacleToTrick, pursuers } from './manoeuvres.ts'
import { pairOff, withinReach } from './pairing.ts'
import { isLegalSharing, splitsOf } from './splits.ts'
import { manoeuvreRoll, pointsAgainst, rollAgainst, type Stance, stanceOf } from './stance.ts'
import { type Fight, type Fighter, type Manoeuvre, manoeuvres, opponentsOf, type Sharing, tricks } from './state.ts'

// LYO-19, step 1. A refused declaration changes nothing, and nothing is spent before the round is played.

export interface Planner {
  fight: Fight
  fighter: Fighter
  character: Character
}

export function planner(play: Play, character: Character): Planner {
  const fight = play.fightOf(character.id)
  const fighter = fight?.fighters[character.id]
  if (!fight || !fighter || fighter.fled) refuse('notFighting', { name: character.name })
  if (fight.phase !== 'declarations') refuse('roundUnderWay')
  fighter.declared = true
  return { fight, fighter, character }
}

/** Someone hidden is refused in the same words as someone who does not exist. */
export function allowTarget(play: Play, { fight, character }: Omit<Planner, 'fighter'>, id: Id): Character {
  if (id === character.id) refuse('sameCharacter')
  const target = play.character(id)
  if (target.hidden) refuse('unknownCharacter')
  return withinReach(play, fight, id) ? target : refuse('outOfReach', { name: target.name })
}

function allowOpponent(play: Play, plan: Planner, id: Id): void {
  const { name } = allowTarget(play, plan, id)
  if (!opponentsOf(plan.fight, plan.character.id).includes(id)) refuse('notEngaged', { name })
}

/** The points that this round's declarations will take from the pool. */
export function pledged(context: Context, fight: Fight, stance: Stance): number {
  const { fighter, opponents } = stance
  if (fighter.flight) return pursuers(fight, stance).length === 0 ? 0 : manoeuvres.flee.cost + fighter.flight.points
  return opponents.reduce((total, id) => {
    const trick = own(fighter.tricks, id)
    return total + pointsAgainst(context, stance, id) + (trick ? manoeuvres[trick].cost : 0)
  }, 0)
}

function allowSpending(play: Play, { fight, character }: Planner): void {
  const { name, pool } = character
  const needed = pledged(play, fight, stanceOf(play, fight, character))
  if (needed > pool) refuse('poolShort', { name, pool, needed })
}

/** LYO-24, LYO-25. An opponent who is left out gets no die. */
function checkedSharing(play: Play, plan: Planner, rank: number, given: Record<Id, Die | 'whole'>): Sharing {
  for (const id of Object.keys(given)) allowOpponent(play, plan, id)
  const partFor = (id: Id): Die | 'whole' => {
    const part = own(given, id) ?? 'none'
    return part !== 'none' && part === dieOf(rank) ? 'whole' : part
  }
  const sharing = Object.fromEntries(opponentsOf(plan.fight, plan.character.id).map((id) => [id, partFor(id)]))
  if (isLegalSharing(rank, sharing)) return sharing
  const die = dieName(play, rank)
  const splits = splitsOf(rank).map((split) => ({ text: split.map(dieOf).join(' + ') }))
  return splits.length === 0
    ? refuse('tooSmallToSplit', { die })
    : refuse('illegalSplit', { die, splits: { list: splits } })
}

const sharingSchema = z.record(who, z.enum([...ladder, 'whole'])).optional()

/** What is left out stays as it was. */
export const declarationSchema = z.strictObject({
  who,
  action: z.enum(['melee', 'wait']).optional(),
  /** Those to close with, on top of any who are engaged already. */
  opponents: z.array(who).max(20).optional(),
  defensive: z.boolean().optional(),
  withShield: z.boolean().optional(),
  modifier: z.int().min(-30).max(30).optional(),
  /** By opponent: the part of the combat die, the part of the off hand's die, a manoeuvre, the points. */
  split: sharingSchema,
  guard: sharingSchema,
  tricks: z.record(who, z.enum(tricks)).optional(),
  points: z.record(who, int(0, 100)).optional(),
  resource: among('resource').nullish(),
})

export function declare(play: Play, plan: Planner, given: z.output<typeof declarationSchema>): void {
  const { fight, fighter, character } = plan
  const action = given.action ?? (given.opponents?.length ? 'melee' : undefined)
  if (action) Object.assign(fighter, { action, shot: null, spell: null, flight: null })
  if (action === 'wait') fighter.engages = {}
  if (given.opponents) {
    const named = given.opponents.map((id) => allowTarget(play, plan, id))
    fighter.engages = Object.fromEntries(named.map(({ id, status }) => [id, status !== 'active']))
    if (named.length > 0) character.hidden = false
  }
  if (given.withShield && !isShield(play, handsOf(play, character, true).weapon)) {
    refuse('noShield', { name: character.name })
  }
  fighter.defensive = given.defensive ?? fighter.defensive
  fighter.withShield = given.withShield ?? fighter.withShield
  fighter.modifier = given.modifier ?? fighter.modifier
  if (given.resource !== undefined) fighter.resource = given.resource
  pairOff(play, fight)

  const { arms } = stanceOf(play, fight, character)
  if (given.split) fighter.split = checkedSharing(play, plan, arms.rank, given.split)
  if (given.guard) {
    if (arms.guard === null) refuse('noOffHand', { name: character.name })
    fighter.guard = checkedSharing(play, plan, arms.guardRank, given.guard)
  }
  if (given.tricks) {
    fighter.tricks = {}
    fighter.points = {}
    for (const [target, kind] of Object.entries(given.tricks)) planManoeuvre(play, plan, { kind, target, points: 0 })
  }
  const stance = stanceOf(play, fight, character)
  for (const [id, points] of Object.entries(given.points ?? {})) {
    allowOpponent(play, plan, id)
    allowPoints(play, character, rollAgainst(play, stance, id), points)
    fighter.points[id] = points
  }
  if (given.points) allowSpending(play, plan)
}

/** LYO-27. `none` takes back the manoeuvre against that target or, with no target, all of them. */
export function planManoeuvre(
  play: Play,
  plan: Planner,
  { kind, target, points }: { kind: Manoeuvre | 'none'; target?: Id | undefined; points: number },
): void {
  const { fight, fighter, character } = plan
  if (target !== undefined && kind !== 'flee') allowOpponent(play, plan, target)
  fighter.flight = null
  if (kind === 'none' || kind === 'flee') {
    for (const id of kind === 'none' && target ? [target] : Object.keys(fighter.tricks)) {
      delete fighter.tricks[id]
      delete fighter.points[id]
    }
  }
  if (kind === 'flee')
    Object.assign(fighter, { action: 'melee', shot: null, spell: null, engages: {}, flight: { points } })
  pairOff(play, fight)
  const stance = stanceOf(play, fight, character)
  if (kind === 'none') return
  if (kind === 'flee') {
    refuseFor(obstacleToFlight(play, fight, stance))
    allowPoints(play, character, manoeuvreRoll(play, stance, 'flee'), points)
  } else {
    const [only, another] = stance.opponents
    const id = target ?? (another === undefined ? only : undefined) ?? refuse('whichOpponent')
    refuseFor(obstacleToTrick(play, fight, stance, kind, id, handsOf(play, play.character(id)).weapon))
    fighter.tricks[id] = kind
    fighter.points[id] = points
    allowPoints(play, character, rollAgainst(play, stance, id), points)
  }
  allowSpending(play, plan)
}

/** A shot or a spell, for someone whom nobody engages. */
export function planFromAfar(play: Play, plan: Planner, choice: Pick<Fighter, 'action' | 'shot' | 'spell'>): void {
  const { fight, fighter, character } = plan
  Object.assign(fighter, choice, { engages: {}, tricks: {}, points: {}, flight: null })
  pairOff(play, fight)
  if (opponentsOf(fight, character.id).length > 0) refuse('engaged', { name: character.name })
}
