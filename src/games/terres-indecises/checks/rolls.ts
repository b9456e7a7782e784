import { d, type Modifier, type RollSpec, sum, type Working } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { modifierOf, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label, Suffix } from '../../../engine/words/label.ts'
import type { Spell } from '../content/magic.ts'
import { reachable, usualScale } from '../content/success-table.ts'
import type { RuleId } from '../reference/origins.ts'
import { levelOf, levelsOf, type Pair, pairLabel } from '../sheet/levels.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { type Key, word } from '../words.ts'
import {
  type Difficulty,
  difficulties,
  footingOf,
  levelBonus,
  type Reading,
  rankLabel,
  rankOf,
  readingOf,
  rowFor,
  scaleOf,
} from './success.ts'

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
  const given = nonZero(modifier(adjustment, 'circumstances', rule))
  return character.house ? [...given, ...houseModifiers(character, clock.now, ...kinds)] : given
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
  const added = value === 0 ? [] : [{ value, label: word(`difficulty.${difficulty}`), rule: 'IND-05' }]
  return { ...test, needed, modifiers: [...added, ...test.modifiers] }
}

/** IND-23: the test as this character's next action. */
export function asNextAction(test: Test, { nextBonus, nextPenalty }: Character): Test {
  if (nextBonus === 0 && nextPenalty === 0) return test
  const modifiers = test.modifiers.slice()
  if (nextBonus > 0) modifiers.push(modifier(nextBonus, 'nextBonus', 'IND-23'))
  if (nextPenalty > 0) modifiers.push(modifier(-nextPenalty, 'nextPenalty', 'IND-23'))
  return { ...test, modifiers }
}

/** IND-47 */
export function spellTest(context: Context, caster: Character, spell: Spell, adjustment = 0): Test {
  const test = testOf(context, caster, { characteristic: 'wits', skill: 'magic' }, adjustment)
  return asNextAction(atDifficulty({ ...test, rule: 'IND-47' }, spell.difficulty), caster)
}

export function dropCarried(character: Character): void {
  character.nextBonus = 0
  character.nextPenalty = 0
}

function partLabel({ label, value }: Modifier): Label {
  return word('level.part', { what: label, minus: value < 0, level: Math.abs(value) })
}

function termsOf(
  context: Context,
  character: Character | undefined,
  { level, pair, wielded = null }: Test,
): Modifier[] {
  if (character && pair) return levelsOf(context, character, pair, wielded)
  return [{ value: level, label: word('level.stated'), rule: 'IND-03' }]
}

/** IND-03. Rounding each term rounds their sum, since at most one ends in a half. */
export function levelBonuses(context: Context, terms: readonly Modifier[]): Modifier[] {
  const scale = scaleOf(context)
  return terms.map((term) => ({ value: levelBonus(scale, term.value), label: partLabel(term), rule: term.rule }))
}

/** IND-04: the arithmetic of a test by this character. */
export function workingOf(context: Context, character: Character | undefined, test: Test): Working {
  const terms = termsOf(context, character, test)
  const row = rowFor(context, test.level)
  const thresholds = row ?? scaleOf(context)
  const table = row
    ? word('remark.byLevel', { parts: { list: terms.map(partLabel) }, row: row.level })
    : word(thresholds === usualScale ? 'remark.ours' : 'remark.edited')
  const modifiers = row ? test.modifiers : [...levelBonuses(context, terms), ...test.modifiers]
  const working: Working = { modifiers, on: 'dice', remarks: [{ label: table, rule: 'IND-04' }] }
  const aim = test.needed === undefined ? undefined : reachable[test.needed - 1]
  if (aim) working.target = thresholds[aim]
  return working
}

/** Its arithmetic is spelt out only when read, which odds and simulations never do. */
class TestRoll implements RollSpec {
  readonly by: Id | null
  readonly for: string
  readonly rule: string
  readonly label: Label | undefined
  readonly #play: Play
  readonly #test: Test

  constructor(play: Play, test: Test) {
    this.#play = play
    this.#test = test
    this.by = test.by
    this.for = test.for
    this.rule = test.rule
    this.label = test.label
  }

  get working(): Working {
    return workingOf(this.#play, this.by === null ? undefined : this.#play.character(this.by), this.#test)
  }
}

const d100 = d(100)

/** `seen` is told the total, which exact odds do not follow. */
export function rollTest(play: Play, test: Test, seen?: (total: number) => void): Reading {
  const { thresholds, bonus } = footingOf(play, test.level, sum(test.modifiers))
  return play.grade(d100, new TestRoll(play, test), (die) => {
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
