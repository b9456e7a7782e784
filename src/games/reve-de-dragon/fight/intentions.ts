import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { canAct, woundsOf } from '../body.ts'
import type { Play } from '../shape.ts'
import { type Arm, declaredArm, readyArm } from './arms.ts'
import { type Fight, type Fighter, type Intention, plainIntention } from './state.ts'

/** Whether someone still counts for their side. */
export type Standing = (fighter: Fighter) => boolean

export function standing(play: Play): Standing {
  return ({ id, fled }) => !fled && canAct(play.character(id))
}

/** RDD-39 */
export function canReach(attacker: Fighter, arm: Pick<Arm, 'mode'>, target: Fighter): boolean {
  return !target.fled && (arm.mode !== 'melee' || (!attacker.apart && !target.apart))
}

/** Keeps a target who is still up; otherwise spreads out, and answers whoever is attacking. */
export function suggestTarget(play: Play, fight: Fight, fighter: Fighter, arm: Pick<Arm, 'mode'>): Id | null {
  const stands = standing(play)
  const isOpen = (enemy: Fighter): boolean =>
    enemy.side !== fighter.side && canReach(fighter, arm, enemy) && stands(enemy) && !play.character(enemy.id).hidden
  const kept = own(fight.fighters, fighter.intention.target)
  if (kept && isOpen(kept)) return kept.id
  const candidates = Object.values(fight.fighters).filter(isOpen)
  const allies = Object.values(fight.fighters).filter(
    (other) => other !== fighter && other.side === fighter.side && stands(other),
  )
  const appeal = (enemy: Fighter): number =>
    (enemy.intention.target === fighter.id ? 0.5 : 0) -
    allies.filter(({ intention }) => intention.target === enemy.id).length
  return best(candidates, appeal)?.id ?? null
}

/** Last round's intention, unless it has been carried out or has become impossible. */
export function defaultIntention(play: Play, fight: Fight, fighter: Fighter): Intention {
  const character = play.character(fighter.id)
  const last = fighter.intention
  if (woundsOf(character, 'critical').length > 0) return { ...last, kind: 'none', charge: false }
  if (character.prone) return { ...last, kind: 'move', target: null, charge: false }
  if (last.kind === 'breakOff' && fighter.apart) return { ...last, kind: 'none' }
  if (last.kind !== 'fight' && last.kind !== 'move') return last
  const arm = declaredArm(character, { ...last, kind: 'fight' }) ?? readyArm(character)
  if (!arm) return plainIntention('none')
  const target = suggestTarget(play, fight, fighter, arm)
  const intention: Intention = Object.assign(plainIntention('fight', target), { weapon: arm.weapon, grip: arm.grip })
  return target
    ? intention
    : { ...intention, kind: 'move', target: suggestTarget(play, fight, fighter, { mode: 'missile' }) }
}

/** RDD-31: the one opponent of a fighter who faces nobody else, and whom nobody else faces. */
export function duelOpponent(fight: Fight, fighter: Fighter, stands: Standing): Fighter | undefined {
  const inMelee = Object.values(fight.fighters).filter(
    (each) => stands(each) && each.intention.kind === 'fight' && each.intention.grip !== 'ranged',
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
export function mayFeint(fight: Fight, fighter: Fighter, stands: Standing): boolean {
  const opponent = fight.phase === 'melee' ? duelOpponent(fight, fighter, stands) : undefined
  if (!opponent || opponent.round.feint !== null || fighter.intention.charge) return false
  return fighter.round.attacks === 0 && fighter.round.feint === null && fight.queue.includes(opponent.id)
}
