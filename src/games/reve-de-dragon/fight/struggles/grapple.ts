// RDD-76, a stand-in of ours.

import { d, type Option } from '../../../../engine/play.ts'
import { attempt } from '../../checks/attempts.ts'
import { type Check, checkOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { isSuccess } from '../../checks/resolution.ts'
import { loseEndurance, rollEnduranceLoss } from '../../health/vitals.ts'
import { damageRoll } from '../../health/wounds.ts'
import { isConscious, type Surprise, surpriseOf } from '../../sheet/body.ts'
import { canHarm } from '../../sheet/entities.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { fists } from '../arms.ts'
import { surpriseBonus } from '../blows/aim.ts'
import { defend, grappleDefences } from '../blows/defence.ts'
import { fumble } from '../blows/mishaps.ts'
import { type Combatant, DECISIVE, type Fight, type Hold } from '../state.ts'
import { endHold, holdOf } from './struggles.ts'

export interface Grab {
  difficulty: number
  circumstances: number
  /** The GM's modifier for the difference in Size. */
  size: number
  morale: boolean
}

export function grappleCheck(character: Character, target: Surprise, grab: Grab, now: number): Check {
  return checkOf(character, now, {
    for: 'attack',
    rule: 'RDD-76',
    label: word('roll.grapple'),
    score: 'melee',
    skill: 'unarmed',
    modifiers: [
      modifier(grab.difficulty, 'freeDifficulty', 'RDD-25'),
      modifier(grab.circumstances, 'circumstances', 'RDD-03'),
      modifier(grab.size, 'bulk', 'RDD-76'),
      surpriseBonus(target),
    ],
  })
}

function offerTakeDown(play: Play, holder: Character, victim: Character): void {
  if (holder.prone && victim.prone) return
  const stand: Option = { id: 'stand', label: word('option.stand') }
  const ground: Option = { id: 'ground', label: word('option.ground'), hint: word('option.ground.hint') }
  const question = { for: 'takeDown', rule: 'RDD-76', options: [stand, ground], suggested: stand }
  if (play.ask(holder.id, question).choice.id === stand.id) return
  holder.prone = true
  victim.prone = true
  play.report({ type: 'draggedDown', who: holder.id, target: victim.id, rule: 'RDD-76' })
}

/** An attack that is not stopped gives a point, or takes one of the other's. */
function scorePoint(play: Play, fight: Fight, attacker: Character, defender: Character): void {
  const between = { who: attacker.id, target: defender.id, rule: 'RDD-76' } as const
  const hold = holdOf(fight, attacker.id)
  if (hold?.victim === attacker.id) {
    hold.points--
    attacker.held = false
    play.report({ type: 'gripLoosened', ...between, points: hold.points })
    if (hold.points === 0) endHold(play, fight, hold)
    return
  }
  const points = (hold?.points ?? 0) + 1
  fight.holds[attacker.id] = { holder: attacker.id, victim: defender.id, points }
  play.report({ type: 'gripGained', ...between, points })
  if (points < DECISIVE) return
  defender.held = true
  offerTakeDown(play, attacker, defender)
}

/** One attack, to take a hold or to break one. */
export function grapple(play: Play, fight: Fight, attacker: Combatant, defender: Combatant, grab: Grab): void {
  const { character, fighter } = attacker
  const { now } = play.clock
  const { difficulty, morale } = grab
  const [who, target] = [fighter.id, defender.fighter.id]
  const isBreaking = holdOf(fight, who)?.victim === who
  character.hidden = false
  fighter.difficulty = difficulty
  fighter.round.attacks++
  play.report({ type: 'assails', who, target, how: isBreaking ? 'break' : 'grapple', difficulty, rule: 'RDD-76' })

  const check = grappleCheck(character, surpriseOf(defender.character, now), grab, now)
  const outcome = attempt(play, character, check, { morale, inCombat: true })
  if (!isSuccess(outcome)) {
    play.report({ type: 'missed', who, target })
    if (outcome === 'total-failure') fumble(play, fight, attacker, undefined)
    return
  }
  const finesse = outcome === 'particular' && !check.reckless
  if (finesse) play.report({ type: 'particular', who, picked: 'finesse', rule: 'RDD-76' })
  const threat = { arm: fists, difficulty, finesse, table: 'nonLethal' } as const
  const defence = defend(play, fight, defender, threat, grappleDefences(play, fight, defender, threat))
  if (defence.stopped) {
    play.report({ type: 'withstood', who, target, rule: 'RDD-76' })
    return
  }
  if (!isBreaking && !canHarm(play, character, defender.character)) return
  defender.character.hidden = false
  scorePoint(play, fight, character, defender.character)
  if (defence.fumbled && isConscious(defender.character)) fumble(play, fight, defender, undefined)
}

export const holdMoves = ['throw', 'choke', 'release'] as const
export type HoldMove = (typeof holdMoves)[number]

export function useHold(play: Play, fight: Fight, hold: Hold, move: HoldMove): void {
  const victim = play.character(hold.victim)
  play.report({ type: 'usesHold', who: hold.holder, target: victim.id, move, rule: 'RDD-76' })
  if (move === 'choke') {
    loseEndurance(play, victim, rollEnduranceLoss(play, victim, d(6), 'RDD-76'), 'RDD-76')
    return
  }
  endHold(play, fight, hold)
  if (move === 'release') return
  victim.prone = true
  play.report({ type: 'fell', who: victim.id, rule: 'RDD-76' })
  damageRoll(play, victim, { table: 'nonLethal', modifiers: [] })
}
