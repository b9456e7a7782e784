import { d, type Modifier, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { modifierOf, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label, Suffix } from '../../../engine/words/label.ts'
import type { Spell } from '../content/magic.ts'
import type { RuleId } from '../reference/origins.ts'
import { levelOf, type Pair, pairLabel } from '../sheet/levels.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { type Key, word } from '../words.ts'
import { type Difficulty, difficulties, type Reading, rankLabel, rankOf, readingOf, thresholdsAt } from './success.ts'
import { workingOf } from './working.ts'

/** IND-01: a d100 test, ready to roll. It is plain data, so that a screen can show its odds. */
export interface Test {
  by: Id | null
  for: string
  rule: RuleId
  label?: Label
  /** IND-03 */
  level: number
  /** What the level rests on, unless it is only stated. */
  pair?: Pair
  wielded?: Id | null
  modifiers: Modifier[]
  /** The rank to reach, unless it is compared with someone else's. */
  needed?: number
}

export const modifier = modifierOf<RuleId, Suffix<Key, 'modifier'>>()

/** What a GM's own condition may bear on. `test` is any d100 but an attack, a defence or the roll for initiative. */
export const rollKinds = ['test', 'attack', 'defence', 'initiative', 'vitality', 'care', 'magic'] as const
export type RollKind = (typeof rollKinds)[number]

/** The GM's modifier for this one roll, then the conditions that they have laid on the character. */
export function circumstances(
  { clock }: Context,
  character: Character,
  kinds: readonly RollKind[],
  adjustment: number,
  rule: RuleId,
): Modifier[] {
  return nonZero(modifier(adjustment, 'circumstances', rule), ...houseModifiers(character, clock.now, ...kinds))
}

export function testOf(context: Context, character: Character, pair: Pair, adjustment = 0): Test {
  const kinds = rollKinds.filter((kind) => kind === 'test' || kind === pair.characteristic || kind === pair.skill)
  return {
    by: character.id,
    for: 'test',
    rule: 'IND-01',
    label: pairLabel(context, character, pair),
    level: levelOf(context, character, pair),
    pair,
    wielded: character.wielded,
    modifiers: circumstances(context, character, kinds, adjustment, 'IND-05'),
  }
}

/** IND-05 */
export function atDifficulty(test: Test, difficulty: Difficulty): Test {
  const { modifier: value, needed } = difficulties[difficulty]
  const added = nonZero(modifier(value, word(`difficulty.${difficulty}`), 'IND-05'))
  return { ...test, needed, modifiers: [...added, ...test.modifiers] }
}

/** IND-23: the test as this character's next action. */
export function asNextAction(test: Test, { nextBonus, nextPenalty }: Character): Test {
  const carried = nonZero(modifier(nextBonus, 'nextBonus', 'IND-23'), modifier(-nextPenalty, 'nextPenalty', 'IND-23'))
  return { ...test, modifiers: [...test.modifiers, ...carried] }
}

/** IND-47 */
export function spellTest(context: Context, caster: Character, spell: Spell, adjustment = 0): Test {
  const test = testOf(context, caster, { characteristic: 'wits', skill: 'magic' }, adjustment)
  return asNextAction(atDifficulty({ ...test, rule: 'IND-47' }, spell.difficulty), caster)
}

/** IND-23: the bonus and the penalty serve once. */
export function dropCarried(character: Character): void {
  character.nextBonus = 0
  character.nextPenalty = 0
}

/** `seen` is told the total, which exact odds do not follow. */
export function rollTest(play: Play, test: Test, seen?: (total: number) => void): Reading {
  const { by, rule, label } = test
  const working = workingOf(play, by !== null && play.has('character', by) ? play.character(by) : undefined, test)
  const [thresholds, bonus] = [thresholdsAt(play, test.level), sum(working.modifiers)]
  return play.grade(d(100), { by, for: test.for, rule, label, working }, (die) => {
    seen?.(die + bonus)
    return readingOf(thresholds, die, bonus)
  })
}

/** IND-07: the lowest level is flagged, and its setback left to the GM. */
export function rollRank(play: Play, test: Test, seen?: (total: number) => void): number {
  const reading = rollTest(play, test, seen)
  const rank = rankOf(reading)
  if (rank === 0)
    play.report({ type: 'setback', who: test.by, absolute: reading === 'absoluteFailure', rule: 'IND-07' })
  return rank
}

/** IND-05: a higher rank than the one needed also succeeds. */
export function judge(play: Play, { by, needed = 0 }: Test, rank: number): boolean {
  play.report({ type: rank >= needed ? 'succeeded' : 'failed', who: by, rule: 'IND-05' })
  // Some levels sound like a success, whatever the difficulty.
  if (rank < needed && rank > 1) play.report({ type: 'notEnough', who: by, needed: rankLabel(needed), rule: 'IND-05' })
  return rank >= needed
}

/** IND-09: by how many ranks the first leads. */
export function oppose(play: Play, first: Test, second: Test): number {
  const [mine = 0, theirs = 0] = play.each([first, second], (test) => rollRank(play, test))
  return mine - theirs
}
