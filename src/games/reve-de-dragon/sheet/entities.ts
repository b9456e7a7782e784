import { own } from '../../../engine/data.ts'
import { checkOf, rollCheck } from '../checks/checks.ts'
import { figureOf } from '../checks/modifiers.ts'
import { isSuccess } from '../checks/resolution.ts'
import type { Play } from '../types.ts'
import { entityLevel, isEntity } from './body.ts'
import type { Character } from './sheet.ts'

/** RDD-67: whether a hit can harm its victim. Attuning to an entity is tried at each hit, until it succeeds. */
export function canHarm(play: Play, attacker: Character, victim: Character): boolean {
  if (victim.kind !== 'creature' || !isEntity(victim)) return true
  if (victim.nature === 'incarnate' && !own(victim.attuned, attacker.id)) {
    const modifiers = [figureOf(victim.id, -entityLevel(victim), 'entityLevel', 'RDD-67')]
    const spec = { for: 'attune', rule: 'RDD-67', score: 'dreamPoints', modifiers, passive: true } as const
    const check = checkOf(attacker, play.clock.now, spec)
    // It teaches nothing: the experience would give the level away.
    if (isSuccess(rollCheck(play, { ...check, trains: undefined }))) {
      victim.attuned[attacker.id] = true
      play.report({ type: 'attuned', who: attacker.id, target: victim.id, rule: 'RDD-67' })
    }
  }
  if (victim.nature === 'incarnate' && own(victim.attuned, attacker.id)) return true
  play.report({ type: 'untouched', who: victim.id, rule: 'RDD-67' })
  return false
}
