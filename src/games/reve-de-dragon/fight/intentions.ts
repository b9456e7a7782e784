import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { canAct, countWounds } from '../sheet/body.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { type Arm, hasArm, readyArm } from './arms.ts'
import { type Fight, type Fighter, type Intention, instead, plainIntention } from './state.ts'

/** Whether someone still counts for their side. */
export type Standing = (fighter: Fighter) => boolean

export function stands(play: Play, { id, fled }: Fighter): boolean {
  return !fled && canAct(play.character(id))
}

export function standing(play: Play): Standing {
  return (fighter) => stands(play, fighter)
}

export const anyRange = { grip: 'ranged' } as const

/** RDD-39 */
export function canReach(attacker: Fighter, arm: Pick<Arm, 'grip'>, target: Fighter): boolean {
  return !target.fled && (arm.grip === 'ranged' || (!attacker.apart && !target.apart))
}

function isOpenTo(play: Play, fighter: Fighter, arm: Pick<Arm, 'grip'>, enemy: Fighter): boolean {
  if (enemy.side === fighter.side || !canReach(fighter, arm, enemy)) return false
  const character = play.character(enemy.id)
  return canAct(character) && !character.hidden
}

/** Keeps a target who is still up; otherwise spreads out, and answers whoever is attacking. */
export function suggestTarget(play: Play, fight: Fight, fighter: Fighter, arm: Pick<Arm, 'grip'>): Id | null {
  const kept = own(fight.fighters, fighter.intention.target)
  return kept && isOpenTo(play, fighter, arm, kept) ? kept.id : newTarget(play, fight, fighter, arm)
}

function newTarget(play: Play, { fighters }: Fight, fighter: Fighter, arm: Pick<Arm, 'grip'>): Id | null {
  const candidates: Fighter[] = []
  const taken: Id[] = []
  for (const id in fighters) {
    const other = fighters[id] as Fighter
    const { target } = other.intention
    if (other.side !== fighter.side) {
      if (isOpenTo(play, fighter, arm, other)) candidates.push(other)
    } else if (target !== null && id !== fighter.id && stands(play, other)) taken.push(target)
  }
  const appeal = ({ id, intention }: Fighter): number => {
    let appeal = intention.target === fighter.id ? 1 : 0
    for (const target of taken) if (target === id) appeal -= 2
    return appeal
  }
  return best(candidates, appeal)?.id ?? null
}

/** To strike with the last weapon named, or else to close in. */
function offensiveIntention(play: Play, fight: Fight, fighter: Fighter, character: Character): Intention {
  const last = fighter.intention
  const arm = hasArm(character, last.weapon, last.grip) ? last : readyArm(character)
  if (!arm) return plainIntention('none')
  const inReach = suggestTarget(play, fight, fighter, arm)
  const target = inReach ?? suggestTarget(play, fight, fighter, anyRange)
  const kind = inReach ? 'fight' : 'move'
  const isKept = arm === last && kind === last.kind && target === last.target && !last.charge && !last.deliberate
  return isKept ? last : { kind, weapon: arm.weapon, grip: arm.grip, target, charge: false, deliberate: false }
}

/** Last round's intention, unless it has been carried out or has become impossible. `kind` stands for last round's. */
export function defaultIntention(
  play: Play,
  fight: Fight,
  fighter: Fighter,
  character: Character,
  kind = fighter.intention.kind,
): Intention {
  const last = fighter.intention
  if (countWounds(character, 'critical') > 0) return instead(last, 'none', last.target)
  if (character.prone) return instead(last, 'move', null)
  if (kind === 'breakOff' && fighter.apart) return instead(last, 'none', last.target)
  return kind === 'fight' || kind === 'move' ? offensiveIntention(play, fight, fighter, character) : last
}

/** RDD-31: the one opponent of a fighter who faces nobody else, and whom nobody else faces. */
export function duelOpponent(fight: Fight, fighter: Fighter, isUp: Standing): Fighter | undefined {
  const inMelee = Object.values(fight.fighters).filter(
    (each) => isUp(each) && each.intention.kind === 'fight' && each.intention.grip !== 'ranged',
  )
  const opponent = inMelee.find(
    ({ id, intention }) => id === fighter.intention.target && intention.target === fighter.id,
  )
  if (!opponent || !inMelee.includes(fighter)) return undefined
  const isThird = (each: Fighter): boolean =>
    each !== fighter &&
    each !== opponent &&
    (each.intention.target === fighter.id || each.intention.target === opponent.id)
  return inMelee.some(isThird) ? undefined : opponent
}

/** RDD-31: a duellist who has the initiative, and has not struck yet. */
export function mayFeint(fight: Fight, fighter: Fighter, isUp: Standing): boolean {
  const opponent = fight.phase === 'melee' ? duelOpponent(fight, fighter, isUp) : undefined
  if (!opponent || opponent.round.feint !== null || fighter.intention.charge) return false
  return fighter.round.attacks === 0 && fighter.round.feint === null && fight.queue.includes(opponent.id)
}
