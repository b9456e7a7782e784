import type { RuleGrid } from '../../engine/formats/paper.ts'
import type { GameBasics, RuleEntry } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import type { SettingValue } from '../../engine/state.ts'
import { folded, matches } from '../../engine/words/text.ts'
import type { Language } from '../../engine/words/translate.ts'
import { type Translator, wordFor } from '../words.ts'
import { cellText } from './post.ts'

/** A rule of the reference, with all that bears on it in one campaign. */
export interface Rule extends RuleEntry {
  id: string
  tables: RuleGrid[]
  settings: { name: string; value: SettingValue; default: SettingValue }[]
}

export async function rulebookOf(game: GameBasics, language: Language, context: Context): Promise<Rule[]> {
  const [reference, paper] = await Promise.all([game.reference(language), game.paper()])
  const tables = paper.tables(context)
  return Object.entries(reference).map(([id, entry]) => ({
    id,
    ...entry,
    tables: tables.filter(({ rule }) => rule === id),
    settings: Object.entries(game.settings)
      .filter(([, { rule }]) => rule === id)
      .map(([name, setting]) => ({ name, value: context.settings[name] ?? setting.default, default: setting.default })),
  }))
}

export function settingText(t: Translator, name: string, value: SettingValue): string {
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no')
  return typeof value === 'number' ? cellText(t, value) : t(wordFor('setting', `${name}.${value}`))
}

function smallPrint(t: Translator, { tables, settings }: Rule): string {
  const cells = tables.flatMap(({ title, head = [], rows }) => [title, ...head, ...rows.flat()])
  return [...cells.map((cell) => cellText(t, cell)), ...settings.map(({ name }) => t(wordFor('setting', name)))].join(
    ' ',
  )
}

/** The rule of this id; or those that hold every word, first in their title, then their summary, then their tables. */
export function searchRules(t: Translator, rules: readonly Rule[], typed: string): Rule[] {
  const named = rules.filter(({ id }) => folded(id) === folded(typed.trim()))
  if (named.length > 0) return named
  const depths: ((rule: Rule) => string)[] = [
    ({ id, title }) => `${id} ${title}`,
    ({ id, title, summary }) => `${id} ${title} ${summary}`,
    (rule) => `${rule.id} ${rule.title} ${rule.summary} ${smallPrint(t, rule)}`,
  ]
  return rules
    .map((rule) => ({ rule, depth: depths.findIndex((textOf) => matches(textOf(rule), typed)) }))
    .filter(({ depth }) => depth >= 0)
    .sort((a, b) => a.depth - b.depth)
    .map(({ rule }) => rule)
}
