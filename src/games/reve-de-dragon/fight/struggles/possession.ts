// RDD-75

import { own } from '../../../../engine/data.ts'
import type { Modifier } from '../../../../engine/play.ts'
import { type Check, checkOf, conditionOf, handicap, lastingModifiers, rollCheck } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { isSuccess } from '../../checks/resolution.ts'
import { bestPath } from '../../magic/points.ts'
import { isEntity, type Surprise, surpriseOf } from '../../sheet/body.ts'
import type { Character, Creature } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { surpriseBonus } from '../blows/aim.ts'
import { type Combatant, changedIntention, DECISIVE, type Fight, type Fighter, type Possession } from '../state.ts'
import { possessionOf, possessionSkill } from './struggles.ts'

export function mayBePossessed(fight: Fight, { character, fighter }: Combatant): boolean {
  const isFree = !character.possessed && !possessionOf(fight, fighter.id)
  return isFree && !character.dead && !fighter.fled && !isEntity(character)
}

/** As a round begins, each entity sets upon the victim that it has declared, or lets go of the one that it had. */
export function openPossessions(play: Play, fight: Fight, combatants: readonly Combatant[]): void {
  for (const { character, fighter } of combatants) {
    const { id: entity, intention } = fighter
    const wanted = intention.kind === 'possess' ? own(fight.fighters, intention.target) : undefined
    const current = own(fight.possessions, entity)
    if (current && current.victim === wanted?.id) continue
    if (current) {
      delete fight.possessions[entity]
      play.report({ type: 'possessionDropped', who: entity, target: current.victim, rule: 'RDD-75' })
    }
    if (!wanted || !mayBePossessed(fight, { character: play.character(wanted.id), fighter: wanted })) continue
    fight.possessions[entity] = { entity, victim: wanted.id, count: 0 }
    character.hidden = false
    play.report({ type: 'possessionBegins', who: entity, target: wanted.id, rule: 'RDD-75' })
    wanted.intention = changedIntention(wanted.intention, 'conjure', entity)
  }
}

function struggleCheck(character: Character, now: number, purpose: 'attack' | 'defence', given: Modifier[]): Check {
  const skill = possessionSkill(character)
  const label = word(purpose === 'defence' ? 'roll.withstand' : skill ? 'skill.possession' : 'roll.conjure')
  const spec = { for: purpose, rule: 'RDD-75', label, modifiers: given } as const
  if (skill) return checkOf(character, now, { ...spec, score: 'dream', skill })
  if (character.kind === 'person' && character.skills[bestPath(character)] >= 0)
    return checkOf(character, now, { ...spec, score: 'dreamPoints', skill: bestPath(character) })
  // A negative level counts as 0. It is still a skill's check, so the condition bears on it.
  const modifiers = [...given, ...conditionOf(character), ...lastingModifiers(character)]
  return checkOf(character, now, { ...spec, score: 'dreamPoints', modifiers })
}

export interface Assault {
  difficulty: number
  circumstances: number
}

/** The attack of the entity or of its victim. */
export function assaultCheck(character: Character, target: Surprise, assault: Assault, now: number): Check {
  return struggleCheck(character, now, 'attack', [
    modifier(assault.difficulty, 'freeDifficulty', 'RDD-25'),
    modifier(assault.circumstances, 'circumstances', 'RDD-03'),
    surpriseBonus(target),
  ])
}

function withstands(play: Play, defender: Character, difficulty: number, finesse: boolean): boolean {
  const { now } = play.clock
  if (surpriseOf(defender, now) === 'total') {
    play.report({ type: 'turnLost', who: defender.id, why: 'surprised', rule: 'RDD-35' })
    return false
  }
  const check = struggleCheck(defender, now, 'defence', [modifier(difficulty, 'attackDifficulty', 'RDD-25')])
  if (finesse) check.handicaps = [...(check.handicaps ?? []), handicap('option.finesse', 'RDD-29')]
  return isSuccess(rollCheck(play, check))
}

/** The entity that is inside this character, if the campaign still has it. Its Dream is the cost of an exorcism. */
export function possessorOf(play: Play, victim: Character): Creature | undefined {
  if (!victim.possessed) return undefined
  return play.characters().find((each): each is Creature => each.kind === 'creature' && each.host === victim.id)
}

/** What an annulment does to someone who is possessed. */
export function exorcise(play: Play, victim: Character): void {
  if (!victim.possessed) return
  const entity = possessorOf(play, victim)
  if (entity) entity.host = null
  victim.possessed = false
  play.report({ type: 'exorcised', who: victim.id, rule: 'RDD-75' })
}

/** Whoever wins, the entity leaves the fight: it is gone, or inside its victim. */
function decide(play: Play, fight: Fight, { entity, victim, count }: Possession): void {
  const fighter = fight.fighters[entity] as Fighter
  fighter.fled = true
  if (count < 0) {
    play.report({ type: 'conjured', who: entity, target: victim, rule: 'RDD-75' })
    return
  }
  // An earlier possessor still names this victim, if the GM freed them by hand.
  for (const each of play.characters())
    if (each.kind === 'creature' && (each.id === entity || each.host === victim))
      each.host = each.id === entity ? victim : null
  play.character(victim).possessed = true
  play.report({ type: 'possessed', who: victim, target: entity, rule: 'RDD-75' })
}

/** One side's attack, the other's defence, and what it does to the count. */
export function assail(play: Play, fight: Fight, possession: Possession, attacker: Combatant, assault: Assault): void {
  const { character, fighter } = attacker
  const { now } = play.clock
  const { difficulty } = assault
  const [who, isPossessing] = [fighter.id, fighter.id === possession.entity]
  const defender = play.character(isPossessing ? possession.victim : possession.entity)
  const between = { who, target: defender.id, rule: 'RDD-75' } as const
  character.hidden = false
  fighter.difficulty = difficulty
  fighter.round.attacks++
  play.report({ type: 'assails', ...between, how: isPossessing ? 'possess' : 'conjure', difficulty })

  const check = assaultCheck(character, surpriseOf(defender, now), assault, now)
  const outcome = rollCheck(play, check)
  if (!isSuccess(outcome)) {
    play.report({ type: 'missed', who, target: defender.id })
    return
  }
  const finesse = outcome === 'particular' && !check.reckless
  if (finesse) play.report({ type: 'particular', who, picked: 'finesse', rule: 'RDD-75' })
  if (withstands(play, defender, difficulty, finesse)) {
    play.report({ type: 'withstood', ...between })
    return
  }
  possession.count += isPossessing ? 1 : -1
  play.report({ type: 'countMoved', ...between, count: possession.count })
  if (Math.abs(possession.count) === DECISIVE) decide(play, fight, possession)
}
