import { runRule, type Sources } from '../../engine/run.ts'
import type { Event } from './events.ts'
import type { Fight } from './fight/state.ts'
import type { Context, Play, SansDes } from './shape.ts'
import type { Character } from './sheet.ts'

const nothing: Sources = { faces: () => undefined, answer: () => undefined, newId: () => 'foreseen' }

/** Plays a rule on copies. Nothing is rolled, so what it reports is what would happen. */
export function foresee(
  context: Context,
  characters: readonly Character[],
  fight: Fight | undefined,
  rule: (play: Play) => void,
): Event[] {
  const entities = new Map<string, unknown>([
    ['clock', context.clock],
    ['settings', context.settings],
    ['content', context.content],
    ...characters.map((character): [string, unknown] => [`character:${character.id}`, character]),
  ])
  if (fight) entities.set(`fight:${fight.id}`, fight)
  return runRule<SansDes>(entities, rule, nothing).events as Event[]
}
