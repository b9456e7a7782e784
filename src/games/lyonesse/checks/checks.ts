import { type Modifier, type RollSpec, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { add, modifierOf, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label, Suffix } from '../../../engine/words/label.ts'
import { afterEffects } from '../content/ills.ts'
import type { RuleId } from '../reference/origins.ts'
import { aptitudeName, lineOf, type Rated } from '../sheet/aptitudes.ts'
import { dieName, sizeOf, throwDie } from '../sheet/ladder.ts'
import { type Character, inFullHealth, isVeiled } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { type Key, refuse, word } from '../words.ts'
import { type Helped, spend, topUp } from './resources.ts'

export const rollKinds = ['melee', 'shot', 'resistance', 'care', 'check'] as const

/** One throw of an aptitude's die. */
export interface Attempt extends Helped {
  for: string
  /** For the GM's conditions; `check` if left out. */
  kind?: (typeof rollKinds)[number]
  rule: string
  modifiers: Modifier[]
  points: number
  difficulty?: number
  /** The difficulty is a figure of someone whose sheet is secret. */
  hidesDifficulty?: boolean
  isSplit?: boolean
  /** The opponent's name, for someone who throws a die against each of several. */
  opponent?: string | undefined
  /** No points may be added once the die is seen, even in a calm moment. */
  tense?: boolean
  /** The player must not learn of it, so it leaves no tick on their sheet. */
  secret?: boolean
}

export interface Result {
  total: number
  /** LYO-13: the aptitude that gains a tick if this roll succeeds. */
  earns: Id | null
}

export const modifier = modifierOf<RuleId, Suffix<Key, 'modifier'>>()

/** LYO-05: nothing, when it is worth 0. */
export function circumstances(value: number): Modifier[] {
  return nonZero(modifier(value, 'circumstances', 'LYO-05'))
}

/** All that is added to the die: the attempt's own modifiers, after-effects, the GM's conditions and the points. */
export function modifiersOf(
  context: Context,
  character: Character,
  attempt: Omit<Attempt, 'for' | 'rule'>,
): Modifier[] {
  const modifiers = [...attempt.modifiers]
  for (const { aptitude, kind, text, penalty } of Object.values(character.afterEffects)) {
    if (aptitude !== attempt.aptitude || penalty === 0) continue
    const label = text ? { text } : kind ? afterEffects.label(context, kind) : word('modifier.afterEffect')
    modifiers.push({ value: -penalty, label, rule: 'LYO-39' })
  }
  // Reading the clock ties a roll to it for undo, so it is read only for someone who has conditions.
  if (character.house) modifiers.push(...houseModifiers(character, context.clock.now, attempt.kind ?? 'check'))
  add(modifiers, modifier(attempt.points, 'points', 'LYO-07'))
  return modifiers
}

/** LYO-04 */
export const complex = 3

/** LYO-04 */
export function elementary({ settings }: Context): number {
  return settings.difficultyScale === 'fromOne' ? 1 : -1
}

/** LYO-34 */
export function allowAction(context: Context, character: Character, roll: Rated, difficulty = Infinity): void {
  if (roll.rank > 0 || difficulty <= elementary(context)) return
  refuse('onlyElementary', { name: character.name, aptitude: aptitudeName(context, roll.aptitude) })
}

export function rollBy(character: Character, purpose: string, rule: string, label: Label): RollSpec {
  const minor = character.status !== 'active'
  return { by: character.id, for: purpose, rule, label, secret: isVeiled(character), minor }
}

/** LYO-04: die, modifiers and points. The points are gone whatever comes of it. */
export function rollAptitude(play: Play, character: Character, attempt: Attempt): Result {
  const { aptitude, rank, points, rule, opponent } = attempt
  const modifiers = modifiersOf(play, character, attempt)
  const name = aptitudeName(play, aptitude)
  const named = { what: name, die: dieName(play, rank) }
  const label = opponent === undefined ? word('roll.die', named) : word('roll.dieAgainst', { ...named, opponent })
  const target = attempt.hidesDifficulty ? undefined : attempt.difficulty
  const result = throwDie(play, rank, rollBy(character, attempt.for, rule, label), modifiers, target)
  const total = result + sum(modifiers)
  if (rank === 0) play.report({ type: 'noDie', who: character.id, aptitude: name, total, rule: 'LYO-34' })
  spend(play, character, points)
  const earns = rank > 0 && result === sizeOf(rank) && !attempt.isSplit && inFullHealth(character)
  return { total, earns: earns ? aptitude : null }
}

/** LYO-13: call it when the roll has succeeded. */
export function tick(play: Play, character: Character, { earns }: Result): void {
  if (earns === null) return
  lineOf(play, character, earns).ticks++
  play.report({ type: 'ticked', who: character.id, aptitude: aptitudeName(play, earns), rule: 'LYO-13' })
}

/** LYO-04: gives the margin, which is above 0 on a success. */
export function check(play: Play, character: Character, attempt: Attempt & { difficulty: number }): number {
  const result = rollAptitude(play, character, attempt)
  const rolled = result.total - attempt.difficulty
  const margin = attempt.tense ? rolled : rolled + topUp(play, character, attempt, attempt.points, 1 - rolled)
  if (margin <= 0 || result.earns === null) return margin
  if (attempt.secret) {
    play.report({ type: 'tickWithheld', who: character.id, aptitude: aptitudeName(play, result.earns), rule: 'LYO-13' })
  } else tick(play, character, result)
  return margin
}

export function reportVerdict(play: Play, who: Id | null, margin: number): void {
  play.report({ type: margin > 0 ? 'succeeded' : 'failed', who, rule: 'LYO-04' })
}

interface Contender {
  character: Character
  attempt: Attempt
}

/** LYO-06: gives the margin of the first, who is attempting something. Both throw at once. */
export function oppose(play: Play, actor: Contender, other: Contender): number {
  const [mine, theirs] = play.each([actor, other], ({ character, attempt }) =>
    rollAptitude(play, character, attempt),
  ) as [Result, Result]
  const [who, target] = [actor.character.id, other.character.id]
  play.report({ type: 'compared', who, target, total: mine.total, against: theirs.total, rule: 'LYO-06' })
  let margin = mine.total - theirs.total
  margin += topUp(play, actor.character, actor.attempt, actor.attempt.points, 1 - margin)
  if (margin > 0) tick(play, actor.character, mine)
  if (margin < 0) tick(play, other.character, theirs)
  return margin
}
