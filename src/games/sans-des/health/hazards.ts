import type { Id } from '../../../engine/state.ts'
import type { AddTimer } from '../../../engine/time/timers.ts'
import type { Label } from '../../../engine/words/label.ts'
import { hazards } from '../content/tables.ts'
import { profileOf } from '../sheet/profile.ts'
import type { Character, Effect } from '../sheet/sheet.ts'
import { byId } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { damageOf, suffer } from './damage.ts'
import { isDying } from './vitals.ts'

export function effectLabel(context: Context, { name, hazard }: Pick<Effect, 'name' | 'hazard'>): Label {
  if (name) return { text: name }
  return hazard ? hazards.label(context, hazard) : word('damage.harmful')
}

/** SAN-11 */
export function harmOf(context: Context, character: Character, raw: number): number {
  return damageOf(context, { kind: 'harmful', raw }, profileOf(context, character))
}

/** SAN-07: the raw damage of the nth turn past the last breath. */
function suffocation(context: Context, nth: number): number {
  return (hazards.get(context, 'suffocation')?.damage ?? 0) + (context.settings.risingSuffocation ? nth - 1 : 0)
}

export function canSuffocate(context: Context, character: Character): boolean {
  return context.settings.risingSuffocation || harmOf(context, character, suffocation(context, 1)) > 0
}

/** In seconds. */
export function breathLeft({ airless, characteristics }: Character): number {
  return TURN * Math.max(0, characteristics.endurance - (airless?.turns ?? 0))
}

/** SAN-28: whether something under way will deal damage. */
export function isWastingAway(context: Context, character: Character): boolean {
  if (character.airless && canSuffocate(context, character)) return true
  return Object.values(character.effects).some(({ damage }) => harmOf(context, character, damage) > 0)
}

/** An endless hazard that can do no more harm never falls due, so that a long wait need not step through it. */
export function listHazards(context: Context, character: Character, add: AddTimer<'hazard'>): void {
  const { airless, effects } = character
  const chokes = (): boolean => breathLeft(character) > 0 || (!isDying(character) && canSuffocate(context, character))
  const counts = ({ turns, damage }: Effect): boolean =>
    turns !== null || (!isDying(character) && harmOf(context, character, damage) > 0)
  if (airless) add(airless, 'next', 'hazard', { at: () => (chokes() ? airless.next : null) })
  for (const [id, effect] of byId(effects)) {
    add(effect, 'next', 'hazard', { id, at: () => (counts(effect) ? effect.next : null) })
  }
}

export function suffocate(play: Play, character: Character): void {
  const { airless } = character
  if (!airless) return
  airless.next = play.clock.now + TURN
  const nth = ++airless.turns - character.characteristics.endurance
  if (nth === 0) play.report({ type: 'outOfBreath', who: character.id, rule: 'SAN-07' })
  if (nth <= 0) return
  const means = hazards.label(play, 'suffocation')
  suffer(play, profileOf(play, character), { kind: 'harmful', raw: suffocation(play, nth) }, means)
}

export function endEffect(play: Play, character: Character, id: Id): void {
  const means = effectLabel(play, character.effects[id] as Effect)
  delete character.effects[id]
  play.report({ type: 'effectEnded', who: character.id, rule: 'SAN-11', means })
}

export function afflict(play: Play, character: Character, id: Id): void {
  const effect = character.effects[id] as Effect
  effect.next = play.clock.now + TURN
  if (!isDying(character) && harmOf(play, character, effect.damage) > 0) {
    suffer(play, profileOf(play, character), { kind: 'harmful', raw: effect.damage }, effectLabel(play, effect))
  }
  if (effect.turns !== null && --effect.turns === 0) endEffect(play, character, id)
}
