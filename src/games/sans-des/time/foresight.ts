import { entitiesOf } from '../../../engine/entities.ts'
import { runRule, type Sources } from '../../../engine/runs/live.ts'
import type { Event } from '../events.ts'
import type { Fight } from '../fight/state.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play, SansDes } from '../types.ts'

const nothing: Sources = { faces: () => undefined, answer: () => undefined, newId: () => 'foreseen' }

/** Plays a rule on copies. Nothing is rolled, so what it reports is what would happen. */
export function foresee(
  context: Context,
  characters: readonly Character[],
  fight: Fight | undefined,
  rule: (play: Play) => void,
): Event[] {
  const entities = entitiesOf(context, { characters, fights: fight ? [fight] : [] })
  return runRule<SansDes>(entities, rule, nothing).events as Event[]
}
