// RDD-75, RDD-76: who is locked with whom, what that forbids, and when it ends.

import { own } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { canAct, surpriseOf } from '../../sheet/body.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import type { Arm } from '../arms.ts'
import { DECISIVE, type Fight, type Hold, type IntentionKind, isMove, type Possession } from '../state.ts'

/** The undecided possession that someone is in, as its entity or as its victim. */
export function possessionOf({ possessions }: Fight, who: Id): Possession | undefined {
  return Object.values(possessions).find(
    ({ entity, victim, count }) => (entity === who || victim === who) && Math.abs(count) < DECISIVE,
  )
}

/** The grapple that someone is in, on either side of it. Nobody is in two. */
export function holdOf({ holds }: Fight, who: Id): Hold | undefined {
  return Object.values(holds).find(({ holder, victim }) => holder === who || victim === who)
}

export function otherIn({ holder, victim }: Hold, who: Id): Id {
  return who === holder ? victim : holder
}

export function isHolding({ holds }: Fight, who: Id): boolean {
  return own(holds, who)?.points === DECISIVE
}

/** The key of a non-incarnate entity's Possession skill. Older sheets have it by name alone. */
export function possessionSkill(character: Character): string | undefined {
  if (character.kind !== 'creature' || character.nature !== 'disembodied') return undefined
  const [key] =
    Object.entries(character.skills).find(
      ([, { kind, name }]) => kind === 'possession' || name?.toLowerCase() === 'possession',
    ) ?? []
  return key
}

/** Whether this entity is inside someone. */
export function hasHost(play: Play, entity: Character): boolean {
  const host = entity.kind === 'creature' ? entity.host : null
  return host !== null && play.has('character', host) && play.character(host).possessed
}

/** A creature needs Corps à corps to start a grapple, but not to fight one off. */
export function knowsGrappling(character: Character): boolean {
  if (character.kind === 'person') return true
  return character.nature !== 'disembodied' && Object.values(character.skills).some(({ kind }) => kind === 'unarmed')
}

/** RDD-35, except that a hold never keeps its victim from fighting it. */
export function mayWrestle(character: Character, now: number): boolean {
  return surpriseOf({ ...character, held: false }, now) !== 'total'
}

export function fitsGrapple({ mode, skill, group }: Arm): boolean {
  return mode === 'melee' && (skill === 'dagger' || group === 'unarmed' || group === 'natural')
}

export type Restraint = 'beset' | 'held' | 'grappled'

/** Why a struggle forbids this intention, if it does. */
export function restraintOn(fight: Fight, who: Id, kind: IntentionKind, arm?: Arm): Restraint | undefined {
  if (kind === 'none') return undefined
  if (possessionOf(fight, who)?.victim === who) return kind === 'conjure' ? undefined : 'beset'
  const hold = holdOf(fight, who)
  if (!hold || kind === 'grapple') return undefined
  if (hold.victim === who && hold.points === DECISIVE) return 'held'

  return isMove(kind) || (arm && !fitsGrapple(arm)) ? 'grappled' : undefined
}

export function endHold(play: Play, fight: Fight, { holder, victim }: Hold): void {
  delete fight.holds[holder]
  if (play.has('character', victim)) play.character(victim).held = false
}

/** Ends the struggles of someone who leaves the fight. */
export function leaveStruggles(play: Play, fight: Fight, who: Id): void {
  const hold = holdOf(fight, who)
  if (hold) endHold(play, fight, hold)
  for (const { entity, victim } of Object.values(fight.possessions))
    if (entity === who || victim === who) delete fight.possessions[entity]
}

/** A grapple ends when either falls. A possession goes on over a victim who has only fainted. */
export function dropBrokenStruggles(play: Play, fight: Fight): void {
  const isThere = (who: Id): boolean => own(fight.fighters, who)?.fled === false && !play.character(who).dead
  for (const hold of Object.values(fight.holds)) {
    if ([hold.holder, hold.victim].every((who) => isThere(who) && canAct(play.character(who)))) continue
    endHold(play, fight, hold)
    play.report({ type: 'holdEnded', who: hold.holder, target: hold.victim, rule: 'RDD-76' })
  }
  for (const { entity, victim, count } of Object.values(fight.possessions))
    if (Math.abs(count) < DECISIVE && !(isThere(entity) && isThere(victim))) delete fight.possessions[entity]
}
