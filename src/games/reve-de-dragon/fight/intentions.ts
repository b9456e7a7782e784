import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { canAct, hasWound } from '../sheet/body.ts'
import type { Play } from '../types.ts'
import { type Arm, fists, readyArm, usualArm } from './arms.ts'
import {
  type Combatant,
  changedIntention,
  type Fight,
  type Fighter,
  type Intention,
  type IntentionKind,
  plainIntention,
} from './state.ts'
import { mayBePossessed } from './struggles/possession.ts'
import { hasHost, holdOf, otherIn, possessionOf, possessionSkill, restraintOn } from './struggles/struggles.ts'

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

function isOpenTo(play: Play, fight: Fight, fighter: Fighter, arm: Pick<Arm, 'grip'>, enemy: Fighter): boolean {
  if (enemy.side === fighter.side || !canReach(fighter, arm, enemy)) return false
  // An entity that has set about possessing has shown that it has no body to strike.
  if (own(fight.possessions, enemy.id)) return false
  const character = play.character(enemy.id)
  return canAct(character) && !character.hidden
}

/** Keeps a target who is still up; otherwise spreads out, and answers whoever is attacking. */
export function suggestTarget(play: Play, fight: Fight, fighter: Fighter, arm: Pick<Arm, 'grip'>): Id | null {
  const kept = own(fight.fighters, fighter.intention.target)
  return kept && isOpenTo(play, fight, fighter, arm, kept) ? kept.id : newTarget(play, fight, fighter, arm)
}

function newTarget(play: Play, fight: Fight, fighter: Fighter, arm: Pick<Arm, 'grip'>): Id | null {
  const others = Object.values(fight.fighters).filter(({ id }) => id !== fighter.id)
  const enemies = others.filter((other) => isOpenTo(play, fight, fighter, arm, other))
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

/** RDD-75: the last victim named or, failing that, one whom no other entity is after. */
export function suggestVictim(play: Play, fight: Fight, fighter: Fighter): Fighter | undefined {
  const fighters = Object.values(fight.fighters)
  const victims = fighters.filter(
    (each) =>
      isOpenTo(play, fight, fighter, anyRange, each) &&
      mayBePossessed(fight, { character: play.character(each.id), fighter: each }),
  )
  const isSought = (id: Id): boolean =>
    fighters.some((each) => each !== fighter && each.intention.kind === 'possess' && each.intention.target === id)
  return best(victims, ({ id }) => (isSought(id) ? 0 : id === fighter.intention.target ? 2 : 1))
}

function possessingIntention(play: Play, fight: Fight, { character, fighter }: Combatant): Intention {
  if (hasHost(play, character)) return plainIntention('none')
  const victim = suggestVictim(play, fight, fighter)
  const kind = victim && !canReach(fighter, fists, victim) ? 'move' : 'possess'
  return plainIntention(kind, victim?.id ?? null)
}

/** RDD-76. A fighter who did not choose to grapple goes back to their weapon once free. */
export function grapplingIntention({ intention }: Fighter, target: Id, isForced: boolean): Intention {
  const deliberate = !isForced || (intention.kind === 'grapple' && intention.deliberate)
  return { ...changedIntention(intention, 'grapple', target), deliberate }
}

/** RDD-76: nothing, for someone who had better strike. */
function wrestlingIntention(
  play: Play,
  fight: Fight,
  { character, fighter }: Combatant,
  kind: IntentionKind,
): Intention | undefined {
  const { id, intention: last } = fighter
  const hold = holdOf(fight, id)
  if (hold) {
    const mayStrike = kind === 'fight' && !restraintOn(fight, id, kind, usualArm(character, last))
    return mayStrike ? undefined : grapplingIntention(fighter, otherIn(hold, id), true)
  }
  if (kind !== 'grapple' || character.prone || (last.kind === 'grapple' && !last.deliberate)) return undefined
  const target = suggestTarget(play, fight, fighter, fists)
  return target === null || holdOf(fight, target) ? undefined : grapplingIntention(fighter, target, false)
}

const offensives: readonly IntentionKind[] = ['fight', 'move', 'grapple', 'possess', 'conjure']

/** Last round's intention, or one of another `kind`, unless it has been carried out or has become impossible. */
export function defaultIntention(
  play: Play,
  fight: Fight,
  combatant: Combatant,
  kind = combatant.fighter.intention.kind,
): Intention {
  const { character, fighter } = combatant
  const last = fighter.intention
  const possession = possessionOf(fight, fighter.id)
  if (possession?.entity === fighter.id) return plainIntention('possess', possession.victim)
  if (possession) return changedIntention(last, 'conjure', possession.entity)
  if (hasWound(character, 'critical')) return changedIntention(last, 'none', last.target)
  const wrestling = wrestlingIntention(play, fight, combatant, kind)
  if (wrestling) return wrestling
  if (character.prone && !holdOf(fight, fighter.id)) return changedIntention(last, 'move', null)
  if (kind === 'breakOff' && fighter.apart) return changedIntention(last, 'none', last.target)
  if (!offensives.includes(kind)) return last
  const possesses = possessionSkill(character) && (kind === 'possess' || !readyArm(character))
  return possesses ? possessingIntention(play, fight, combatant) : offensiveIntention(play, fight, combatant)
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
