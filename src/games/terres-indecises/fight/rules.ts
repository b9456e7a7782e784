import type { FightRules } from '../../../engine/game.ts'
import { d, sum } from '../../../engine/play.ts'
import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { circumstances, dropCarried } from '../checks/checks.ts'
import { destinyOf } from '../checks/destiny.ts'
import { levelBonuses } from '../checks/working.ts'
import { settle } from '../health/health.ts'
import { actionPointsOf } from '../sheet/aptitudes.ts'
import { levelsOf } from '../sheet/levels.ts'
import { type Character, isConscious } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play, TerresIndecises } from '../types.ts'
import { refuse } from '../words.ts'
import { activeIn, type Fight, type Fighter, fightSchema, fightView, inOrder, newFighter } from './state.ts'

/** IND-18: 01 and 100 are plain numbers here. */
function rollInitiative(play: Play, fighter: Fighter): void {
  const character = play.character(fighter.id)
  const levels = levelsOf(play, character, { characteristic: 'initiative' }, character.wielded)
  const modifiers = [...levelBonuses(play, levels), ...circumstances(play, character, ['initiative'], 0, 'IND-18')]
  const die = play.roll(d(100), {
    by: fighter.id,
    for: 'initiative',
    rule: 'IND-18',
    // The die alone would mislead, beside the totals of the others.
    secret: !hasOpenFigures(character),
    working: { modifiers, on: 'dice' },
  })
  fighter.initiative = die + sum(modifiers)
  fighter.level = sum(levels)
}

function putInOrder(play: Play, fight: Fight): void {
  const fighters = Object.values(fight.fighters)
  const newcomers = fighters.filter(({ initiative }) => initiative === null).sort((a, b) => a.entry - b.entry)
  play.each(newcomers, (fighter) => rollInitiative(play, fighter))
  const isPlayer = ({ id }: Fighter): number => Number(play.character(id).role === 'player')
  fighters.sort(
    (a, b) =>
      (b.initiative ?? 0) - (a.initiative ?? 0) || b.level - a.level || isPlayer(b) - isPlayer(a) || a.entry - b.entry,
  )
  fight.order = fighters.map(({ id }) => id)
}

/** IND-19: no point carries over. */
function refresh(play: Play, fighter: Fighter): void {
  const character = play.character(fighter.id)
  fighter.sidelined = !isConscious(character)
  fighter.actionPoints = fighter.sidelined ? 0 : actionPointsOf(play, character)
  fighter.done = false
  fighter.healed = false
  fighter.tested = false
}

/** Fights that run side by side share the clock. */
function finishTurn(play: Play, fight: Fight): void {
  if (fight.turn > 0) passTime(play, timeline, Math.max(play.clock.now, fight.turnBegan + TURN))
}

function beginTurn(play: Play, fight: Fight): void {
  play.report({ type: 'turnBegins', turn: fight.turn + 1, rule: 'IND-19' })
  finishTurn(play, fight)
  fight.turn += 1
  fight.turnBegan = play.clock.now
  for (const fighter of Object.values(fight.fighters)) refresh(play, fighter)
}

/** Whether anything is left to decide: points to spend, Destin to buy some with, or a try at waking. */
function hasMoves(play: Play, fighter: Fighter): boolean {
  const character = play.character(fighter.id)
  if (fighter.done || character.dead) return false
  if (isConscious(character)) return !fighter.sidelined && (fighter.actionPoints > 0 || destinyOf(play, character) > 0)
  return !fighter.tested && (character.knockedOut || destinyOf(play, character) > 0)
}

/** All that picking a target needs, so that a page can do it too. */
export type Sheets = Pick<Play, 'character'>

export function opponentsOf(play: Sheets, fight: Fight, { side }: Fighter): Character[] {
  const others = inOrder(fight).filter((other) => other.side !== side)
  return others.map(({ id }) => play.character(id)).filter(isConscious)
}

/** The last one attacked, while they are still an opponent. */
export function lastOpponentOf(play: Sheets, fight: Fight, { side, target }: Fighter): Character | undefined {
  const other = target === null ? undefined : fight.fighters[target]
  const character = other && other.side !== side ? play.character(other.id) : undefined
  return character && isConscious(character) ? character : undefined
}

/** IND-46 */
function isDecided(play: Play, fight: Fight, active: Fighter | undefined): boolean {
  // A command depends on every sheet that it reads, for undo, so look no further than needed.
  if (active && lastOpponentOf(play, fight, active) && isConscious(play.character(active.id))) return false
  const isUp = ({ id }: Fighter): boolean => isConscious(play.character(id))
  const side = inOrder(fight).find(isUp)?.side
  return !inOrder(fight).some((other) => other.side !== side && isUp(other))
}

/** IND-23, IND-43: what was carried lapses with the fight, and so does a knock-out. */
function release(play: Play, character: Character): void {
  dropCarried(character)
  character.unaware = false
  if (character.knockedOut && !character.dead) play.report({ type: 'cameRound', who: character.id, rule: 'IND-43' })
  character.knockedOut = false
  settle(play, character)
}

function close(play: Play, fight: Fight): void {
  play.report({ type: 'fightEnded', rule: 'IND-46' })
  finishTurn(play, fight)
  play.remove('fight', fight.id)
  for (const id of Object.keys(fight.fighters)) release(play, play.character(id))
}

export function leave(play: Play, fight: Fight, who: Id): void {
  delete fight.fighters[who]
  fight.order = fight.order.filter((id) => id !== who)
  if (fight.active === who) fight.active = null
  for (const fighter of Object.values(fight.fighters)) if (fighter.target === who) fighter.target = null
  release(play, play.character(who))
}

/** Moves on to whoever has something to decide, or closes the fight. */
export function moveOn(play: Play, fight: Fight): void {
  let active = activeIn(fight)
  if (isDecided(play, fight, active)) {
    close(play, fight)
    return
  }
  if (fight.turn === 0) beginTurn(play, fight)
  while (!active || !hasMoves(play, active)) {
    if (active) active.done = true
    active = inOrder(fight).find(({ done }) => !done)
    fight.active = active?.id ?? null
    if (!active) beginTurn(play, fight)
  }
}

export const fightRules: FightRules<TerresIndecises> = {
  schema: fightSchema,
  view: fightView,
  close,
  leave,
  create: (play, id) => ({ id, turn: 0, turnBegan: play.clock.now, order: [], active: null, fighters: {} }),

  /** A latecomer acts in the turn under way, once whoever is acting has finished. */
  join(play, fight, character, side) {
    if (character.dead) refuse('isDead', { name: character.name })
    const fighter = newFighter(character.id, side)
    fighter.entry = Object.values(fight.fighters).reduce((last, { entry }) => Math.max(last, entry), 0) + 1
    fight.fighters[character.id] = fighter
    refresh(play, fighter)
    settle(play, character)
  },

  /** They keep their initiative, their points and any knock-out. */
  changeSide(_play, fight, who, side) {
    const fighter = fight.fighters[who] as Fighter
    fighter.side = side
    fighter.target = null
  },

  proceed(play, fight) {
    putInOrder(play, fight)
    moveOn(play, fight)
  },
}
