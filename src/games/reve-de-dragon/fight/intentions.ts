import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { canAct, hasWound } from '../sheet/body.ts'
import type { Play } from '../types.ts'
import { type Arm, usualArm } from './arms.ts'
import { type Combatant, changedIntention, type Fight, type Fighter, type Intention, plainIntention } from './state.ts'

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

function newTarget(play: Play, fight: Fight, fighter: Fighter, arm: Pick<Arm, 'grip'>): Id | null {
  const others = Object.values(fight.fighters).filter(({ id }) => id !== fighter.id)
  const enemies = others.filter((other) => isOpenTo(play, fighter, arm, other))
  const allies = others.filter((other) => other.side === fighter.side && other.intention.target && stands(play, other))
  const appeal = ({ id, intention }: Fighter): number =>
    (intention.target === fighter.id ? 1 : 0) - 2 * allies.filter((ally) => ally.intention.target === id).length
  return best(enemies, appeal)?.id ?? null
}

/** To strike with the last weapon named, or else to close in. */
function offensiveIntention(play: Play, fight: Fight, { character, fighter }: Combatant): Intention {
  const arm = usualArm(character, fighter.intention)
  if (!arm) return plainIntention('none')
  const inReach = suggestTarget(play, fight, fighter, arm)
  const target = inReach ?? suggestTarget(play, fight, fighter, anyRange)
  return changedIntention(arm, inReach ? 'fight' : 'move', target)
}

/** Last round's intention, or one of another `kind`, unless it has been carried out or has become impossible. */
export function defaultIntention(
  play: Play,
  fight: Fight,
  combatant: Combatant,
  kind = combatant.fighter.intention.kind,
): Intention {
  const { character, fighter } = combatant
  const last = fighter.intention
  if (hasWound(character, 'critical')) return changedIntention(last, 'none', last.target)
  if (character.prone) return changedIntention(last, 'move', null)
  if (kind === 'breakOff' && fighter.apart) return changedIntention(last, 'none', last.target)
  return kind === 'fight' || kind === 'move' ? offensiveIntention(play, fight, combatant) : last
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
