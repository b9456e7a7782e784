import type { Game } from '../../engine/game.ts'
import { figure } from '../../engine/words/translate.ts'
import type { EntryView, Story } from '../protocol.ts'
import type { Translator } from '../words.ts'
import { type Markup, markups, type RecapFormat } from './markup.ts'
import { type Line, narrate, type Section, speaker } from './narrate.ts'

function lineText(t: Translator, line: Line, arithmetic: boolean): string {
  if (line.kind === 'note') return line.text
  const dice = line.faces.join(' + ') + (line.total === undefined ? '' : ` → ${figure(line.total)}`)
  const result = line.target === undefined ? dice : t('recap.against', { dice, target: figure(line.target) })
  const terms = line.terms.map(({ label, value }) => `${label} ${value}`.trim()).join(', ')
  const label = line.who === null ? line.label : `${line.who}, ${line.label}`
  const text = t('recap.labelled', { label, text: line.grade ? `${result}, ${line.grade.text}` : result })
  return arithmetic && terms ? `${text} (${terms})` : text
}

function sectionText(t: Translator, markup: Markup, section: Section, arithmetic: boolean): string {
  const title = [section.heading, section.verdict].flatMap((phrase) => phrase?.text ?? []).join(' — ')
  const items = [
    ...section.lines
      .filter((line) => arithmetic || line.kind === 'note' || !line.minor)
      .map((line) => lineText(t, line, arithmetic)),
    ...section.consequences.map(({ who, chips }) => {
      const text = chips.map((chip) => chip.text).join(', ')
      return who === null ? text : t('recap.labelled', { label: who, text })
    }),
  ].map(markup.escape)
  if (!title) return items.join('\n')
  return [markup.strong(markup.escape(title)), ...(items.length > 0 ? [markup.list(items)] : [])].join('\n')
}

type Narrated = Pick<Game, 'events' | 'grades'>

interface RecapOptions {
  format?: RecapFormat
  /** Adds the minor rolls, and the modifiers of each roll. */
  arithmetic?: boolean
}

export function retell(
  game: Narrated,
  t: Translator,
  story: Story,
  { format = 'text', arithmetic = false }: RecapOptions,
): string {
  return narrate(game, t, story)
    .map((section) => sectionText(t, markups[format], section, arithmetic))
    .join('\n')
}

/** A stretch of the log, to paste elsewhere. What was undone or cancelled is left out. */
export function recap(
  game: Narrated,
  t: Translator,
  entries: readonly EntryView[],
  options: RecapOptions = {},
): string {
  const markup = markups[options.format ?? 'text']
  return entries
    .filter(({ undone, kind }) => !undone && kind !== 'notice')
    .map((entry) => {
      const text = retell(game, t, entry, options)
      if (entry.kind !== 'chat') return text
      return t('recap.labelled', { label: markup.strong(markup.escape(speaker(t, entry.by))), text })
    })
    .filter((text) => text !== '')
    .join('\n\n')
}
