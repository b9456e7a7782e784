import type { Character, Clock, Id } from '../../engine/state.ts'
import type { CampaignState } from '../entities.ts'
import { type Group, groupOf } from './groups.ts'

/** `reserve` is for the GM's recurring characters. The dead and the retired are the archive. */
export const reasonsAway = ['absent', 'reserve', 'dead', 'retired'] as const

/** A character who is off the stage, as the entity `away:<id>`. No rule sees them, so nothing happens to them. */
export interface Away {
  character: Character
  why: (typeof reasonsAway)[number]
  leftAt: number
  /** The clock's `shifted` when they left: a change of date is no time to catch up on. */
  shifted: number
  /** If they were in a group: the seconds that it was ahead of the clock. */
  ahead?: number
}

/** The time that has really passed since they left: for their group, if they have one. */
export function timeMissed(away: Away, clock: Pick<Clock, 'now' | 'shifted'>, groups: readonly Group[] = []): number {
  const passed = clock.now - away.leftAt - ((clock.shifted ?? 0) - away.shifted)
  const gained = away.ahead === undefined ? 0 : (groupOf(groups, away.character.id)?.ahead ?? 0) - away.ahead
  return Math.max(0, passed + gained)
}

/** On the stage or off it. */
export function characterOf(entities: CampaignState, id: Id): Character | undefined {
  return entities.get(`character:${id}`) ?? entities.get(`away:${id}`)?.character
}
