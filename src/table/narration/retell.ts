import { figure } from '../../engine/words/translate.ts'
import type { EntryView, Story } from '../protocol.ts'
import type { Translator } from '../words.ts'
import { type Markup, markups, type RecapFormat } from './markup.ts'
import { type Line, type Narrated, narrate, type Section, speaker } from './narrate.ts'

function lineText(t: Translator, line: Line, { arithmetic, footnotes }: RetellOptions): string {
  if (line.kind === 'note') return line.text
  const dice = line.faces.join(' + ') + (line.total === undefined ? '' : ` → ${figure(line.total)}`)
  const result = line.target === undefined ? dice : t('recap.against', { dice, target: figure(line.target) })
  if (arithmetic) for (const { footnote } of line.terms) if (footnote) footnotes?.add(footnote)
  const terms = line.terms
    .filter(({ footnote }) => !footnote || !footnotes)
    .map(({ label, value }) => `${label} ${value}`.trim())
    .join(', ')
  const label = line.who === null ? line.label : `${line.who}, ${line.label}`
  const text = t('recap.labelled', { label, text: line.grade ? `${result}, ${line.grade.text}` : result })
  return arithmetic && terms ? `${text} (${terms})` : text
}

function sectionText(t: Translator, markup: Markup, section: Section, options: RetellOptions): string {
  const title = [section.heading, section.verdict].flatMap((phrase) => phrase?.text ?? []).join(' — ')
  const items = [
    ...section.lines
      .filter((line) => options.arithmetic || line.kind === 'note' || !line.minor)
      .map((line) => lineText(t, line, options)),
    ...section.consequences.map(({ who, chips }) => {
      const text = chips.map((chip) => chip.text).join(', ')
      return who === null ? text : t('recap.labelled', { label: who, text })
    }),
  ].map(markup.escape)
  if (!title) return items.join('\n')
  return [markup.strong(markup.escape(title)), ...(items.length > 0 ? [markup.list(items)] : [])].join('\n')
}

export interface RecapOptions {
  format?: RecapFormat
  /** Adds the minor rolls, and the modifiers of each roll. */
  arithmetic?: boolean
}

interface RetellOptions extends RecapOptions {
  /** Gathers the remarks that every roll would repeat, for the caller to say once. */
  footnotes?: Set<string>
}

export function retell(game: Narrated, t: Translator, story: Story, options: RetellOptions): string {
  return narrate(game, t, story)
    .map((section) => sectionText(t, markups[options.format ?? 'text'], section, options))
    .join('\n')
}

/** The same, after the name of whoever speaks. */
export function entryText(game: Narrated, t: Translator, entry: EntryView, options: RetellOptions): string {
  const { strong, escape: safe } = markups[options.format ?? 'text']
  const text = retell(game, t, entry, options)
  return entry.kind === 'chat' ? t('recap.labelled', { label: strong(safe(speaker(t, entry.by))), text }) : text
}
