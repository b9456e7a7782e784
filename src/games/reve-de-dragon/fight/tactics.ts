import { keysOf, own } from '../../../engine/data.ts'
import type { CommandCall, Question } from '../../../engine/play.ts'
import type { Tactics } from '../../../engine/rules/tactics.ts'
import type { Id } from '../../../engine/state.ts'
import { canAct, hasWound, lifeLost, maxEnduranceOf } from '../sheet/body.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play, ReveDeDragon } from '../types.ts'
import { readyArm } from './arms.ts'
import { anyRange, defaultIntention, stands, suggestTarget } from './intentions.ts'
import { DECISIVE, type Fight, type Fighter } from './state.ts'
import { knowsGrappling, restraintOn } from './struggles/struggles.ts'

interface Tactic {
  /** The free difficulty is the hardest that leaves this chance to hit. */
  leastChance: number
  charges: boolean
  flees: boolean
  grapples?: true
  /** By the purpose of a prompt, the options to take, the first that is offered. */
  prefers: Record<string, string[]>
}

const tacticsByName = {
  plain: { leastChance: 60, charges: false, flees: false, prefers: {} },
  cautious: {
    leastChance: 80,
    charges: false,
    flees: true,
    prefers: { luck: ['luck', 'destiny'], particular: ['finesse'] },
  },
  reckless: { leastChance: 40, charges: true, flees: false, prefers: { particular: ['speed'] } },
  wrestler: { leastChance: 60, charges: false, flees: false, grapples: true, prefers: {} },
} satisfies Record<string, Tactic>

function tacticNamed(name: string): Tactic {
  return own<Tactic>(tacticsByName, name) ?? tacticsByName.plain
}

function isInDanger(character: Character): boolean {
  return hasWound(character, 'serious') || character.endurance <= maxEnduranceOf(character) / 4
}

/** Whether a fighter will ever strike again, if nobody else does. */
function isAThreat(play: Play, fight: Fight, fighter: Fighter): boolean {
  const character = play.character(fighter.id)
  const { blind, asleep, prone, restrained } = character
  if (fighter.fled || !canAct(character)) return false
  if (blind || asleep || (prone && restrained) || hasWound(character, 'critical')) return false
  const { kind, target } = fighter.intention
  if (target !== null && (kind === 'fight' || kind === 'possess' || kind === 'grapple')) return true
  return readyArm(character) !== undefined && suggestTarget(play, fight, fighter, anyRange) !== null
}

/** Nothing, if the default intention is the one that the tactic wants. */
function declaration(play: Play, fight: Fight, fighter: Fighter, tactic: Tactic): CommandCall | undefined {
  const { id: who, intention } = fighter
  if (fighter.declared || !stands(play, fighter)) return undefined
  const character = play.character(who)
  // What the possessed do is for the GM to say, so they leave the fight.
  const flees = character.possessed || (tactic.flees && isInDanger(character))
  if (flees && !restraintOn(fight, who, 'flee')) return { type: 'declare', args: { who, intention: 'flee' } }
  const wanted = tactic.grapples && knowsGrappling(character) ? 'grapple' : 'fight'
  const { kind, weapon, grip, target } =
    intention.kind === wanted ? intention : defaultIntention(play, fight, { character, fighter }, wanted)
  const charge = tactic.charges && kind === 'fight' && fight.round === 1 && grip !== 'ranged'
  const hasNoVictim = kind === 'possess' && target === null
  if ((kind === intention.kind && !charge) || hasNoVictim) return undefined
  const args = { who, intention: kind, target: target ?? undefined }
  return { type: 'declare', args: kind === 'fight' ? { ...args, weapon, grip, charge } : args }
}

/** In phases 3 to 5, only someone who has a weapon and a target is given the turn. */
function turn({ phase, fighters }: Fight, who: Id, { leastChance, grapples }: Tactic): CommandCall {
  const kind = own(fighters, who)?.intention.kind
  if (kind === 'grapple' && phase === 'upkeep')
    return { type: 'useHold', args: { who, move: grapples ? 'choke' : 'throw' } }
  if (kind === 'grapple' || kind === 'possess' || kind === 'conjure') return { type: kind, args: { who, leastChance } }
  const strikes = phase !== 'magic' && phase !== 'upkeep'
  return strikes ? { type: 'attack', args: { who, leastChance } } : { type: 'pass', args: { who } }
}

function preferred({ prefers }: Tactic, { for: purpose, options }: Question): string | undefined {
  return own(prefers, purpose)?.find((wanted) => options.some(({ id }) => id === wanted))
}

/** RDD-75: an entity is out of the fight once inside its victim, but has won it if no enemy is left unpossessed. */
function hasLeft({ fighters, possessions }: Fight, who: Id): boolean {
  const fighter = own(fighters, who)
  if (!fighter?.fled) return false
  if (own(possessions, who)?.count !== DECISIVE) return true
  const possessed = Object.values(possessions).flatMap(({ victim, count }) => (count === DECISIVE ? [victim] : []))
  return Object.values(fighters).some(({ id, side, fled }) => side !== fighter.side && !fled && !possessed.includes(id))
}

export const tactics: Tactics<ReveDeDragon> = {
  names: keysOf(tacticsByName) as [string, ...string[]],

  next(play, fight, tacticOf) {
    if (fight.turn !== null) return turn(fight, fight.turn, tacticNamed(tacticOf(fight.turn)))
    const fighters = Object.values(fight.fighters)
    if (!fighters.some((fighter) => isAThreat(play, fight, fighter))) return undefined
    for (const fighter of fighters) {
      const call = declaration(play, fight, fighter, tacticNamed(tacticOf(fighter.id)))
      if (call) return call
    }
    return { type: 'beginRound', args: { fight: fight.id } }
  },

  answer(tactic, question) {
    const option = preferred(tacticNamed(tactic), question)
    return option === undefined ? undefined : { option, stake: 0 }
  },

  hasLeft,

  round: (fight) => fight.round,

  condition(character) {
    if (character.dead) return 'dead'
    if (!canAct(character) || character.possessed) return 'down'
    return lifeLost(character) > 0 || Object.keys(character.wounds).length > 0 ? 'hurt' : 'unhurt'
  },
}
