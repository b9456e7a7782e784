import type { Option } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Play } from '../types.ts'
import { type In, word } from '../words.ts'

type Topic = { for: string; rule: RuleId }

/** Asks someone to pick one of these. The first is suggested. */
export function pickOption<T extends In<'option'>>(play: Play, who: Id, topic: Topic, ...ids: [T, ...T[]]): T {
  const optionOf = (id: T): Option & { id: T } => ({ id, label: word(`option.${id}`) })
  const [first, ...others] = ids
  const suggested = optionOf(first)
  return play.ask(who, { ...topic, options: [suggested, ...others.map(optionOf)], suggested }).choice.id
}
