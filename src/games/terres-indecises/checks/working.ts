import type { Modifier, Working } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { reachable, usualScale } from '../content/success-table.ts'
import { levelsOf } from '../sheet/levels.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import type { Test } from './checks.ts'
import { levelBonus, rowFor, scaleOf, thresholdsAt } from './success.ts'

function partLabel({ label, value }: Modifier): Label {
  return word('level.part', { what: label, minus: value < 0, level: Math.abs(value) })
}

/** IND-03. Rounding each term rounds their sum, since at most one ends in a half. */
export function levelBonuses(context: Context, terms: readonly Modifier[]): Modifier[] {
  const scale = scaleOf(context)
  return terms.map((term) => ({ value: levelBonus(scale, term.value), label: partLabel(term), rule: term.rule }))
}

/** IND-04: the arithmetic of a test by this character. */
export function workingOf(context: Context, character: Character | undefined, test: Test): Working {
  const stated = { value: test.level, label: word('level.stated'), rule: 'IND-03' }
  const terms = character && test.pair ? levelsOf(context, character, test.pair, test.wielded ?? null) : [stated]
  const row = rowFor(context, test.level)
  const thresholds = thresholdsAt(context, test.level)
  const table = row
    ? word('remark.byLevel', { parts: { list: terms.map(partLabel) }, row: row.level })
    : word(thresholds === usualScale ? 'remark.ours' : 'remark.edited')
  const modifiers = row ? test.modifiers : [...levelBonuses(context, terms), ...test.modifiers]
  const working: Working = { modifiers, on: 'dice', remarks: [{ label: table, rule: 'IND-04' }] }
  const aim = test.needed === undefined ? undefined : reachable[test.needed - 1]
  if (aim) working.target = thresholds[aim]
  return working
}
