import { own } from '../../../engine/data.ts'
import { type Modifier, sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { skills } from '../content/tables.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Characteristic, KnowledgeField } from '../sheet/characteristics.ts'
import { profileOf, testTerms } from '../sheet/profile.ts'
import { type Character, isOpen } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { situation, spelt } from './working.ts'

export interface Test {
  characteristic: Characteristic
  difficulty: number
  modifier?: number | undefined
  field?: KnowledgeField | undefined
  skill?: Id | undefined
}

export interface Comparison {
  terms: Modifier[]
  difficulty: number
  /** Whether the difficulty must be exceeded. */
  strict: boolean
  margin: number
  success: boolean
}

const rules: Partial<Record<Characteristic, RuleId>> = { agility: 'SAN-05', precision: 'SAN-06', knowledge: 'SAN-16' }

export function ruleOfTest(characteristic: Characteristic): RuleId {
  return rules[characteristic] ?? 'SAN-04'
}

export function subjectOf(context: Context, { characteristic, field, skill }: Test): Label {
  if (skill) return skills.label(context, skill)
  return field ? word('test.field', { field: word(`knowledge.${field}`) }) : word(`score.${characteristic}`)
}

export function compare(terms: Modifier[], difficulty: number, strict: boolean): Comparison {
  const margin = sum(terms) - difficulty
  return { terms, difficulty, strict, margin, success: strict ? margin > 0 : margin >= 0 }
}

/** SAN-04 to SAN-06, SAN-16. Nothing is rolled, so a page can show the result beforehand. */
export function testOf(context: Context, character: Character, test: Test): Comparison {
  const { characteristic, difficulty, skill, modifier = 0 } = test
  const bonus = own(character.skills, skill)
  const learnt = skill && bonus ? [{ value: bonus, label: skills.label(context, skill) }] : []
  const terms = [...testTerms(profileOf(context, character), characteristic), ...learnt, ...situation(modifier)]
  const strict = context.settings.strictAgility && (characteristic === 'agility' || characteristic === 'precision')
  return compare(terms, difficulty, strict)
}

export function workingOf({ terms, difficulty, strict, margin }: Comparison): Label {
  return word('working.test', { score: spelt(terms), difficulty, strict, margin: signed(margin) })
}

export function reportTest(play: Play, who: Id | null, comparison: Comparison, rule: RuleId): void {
  play.report({ type: 'compared', who, rule, working: workingOf(comparison), margin: comparison.margin })
  play.report({ type: comparison.success ? 'succeeded' : 'failed', who, rule })
}

/** SAN-03 */
export function contest(play: Play, one: Character, other: Character, id: Characteristic, modifier: number): void {
  const rule = 'SAN-03'
  const ours = [...testTerms(profileOf(play, one), id), ...situation(modifier)]
  const theirs = testTerms(profileOf(play, other), id)
  const lead = sum(ours) - sum(theirs)
  play.report({ type: 'contests', who: one.id, target: other.id, what: word(`score.${id}`), rule })
  play.report({ type: 'pits', who: one.id, working: spelt(ours), rule })
  play.report({ type: 'pits', who: other.id, working: spelt(theirs), rule })
  if (lead === 0) {
    play.report({ type: 'deadlock', who: one.id, rule })
    return
  }
  // With one figure, the margin gives the other: it is as secret as the more secret of the two.
  play.report({ type: 'lead', who: isOpen(one) ? other.id : one.id, margin: Math.abs(lead), rule })
  play.report({ type: 'prevails', who: lead > 0 ? one.id : other.id, rule })
}
