import type { Cell, Grid } from '../../engine/formats/paper.ts'
import type { Prompt } from '../../engine/runs/live.ts'
import { figure } from '../../engine/words/translate.ts'
import type { EntryView, Story } from '../protocol.ts'
import { type Translator, wordFor } from '../words.ts'
import { markups, type RecapFormat } from './markup.ts'
import type { Narrated } from './narrate.ts'
import { entryText, retell } from './retell.ts'

export function cellText(t: Translator, cell: Cell): string {
  if (typeof cell === 'string') return cell
  if (typeof cell === 'number') return Number.isInteger(cell) ? figure(cell) : t('value.number', { value: cell })
  return 'boxes' in cell ? `${cell.ticked}/${cell.boxes}` : t(cell)
}

/** A sheet, to paste elsewhere: a line for each table that names its columns, else one for the whole table. */
export function sheetText(t: Translator, name: string, grids: readonly Grid[], format: RecapFormat): string {
  const { escape: safe, strong, list } = markups[format]
  const blocks = grids.map(({ title, head, rows }) => {
    const lines = rows
      .map((row) => row.map((cell) => cellText(t, cell)))
      .filter((row) => row.some(Boolean))
      .map(([first = '', ...rest]) => {
        const values = rest.flatMap((value, index) =>
          value ? `${cellText(t, head?.[index + 1] ?? '')} ${value}`.trim() : [],
        )
        return head && values.length > 0 ? `${first} (${values.join(', ')})` : [first, ...values].join(' ')
      })
    return lines.length === 0 ? '' : `${strong(safe(t(title)))}\n${list((head ? lines : [lines.join(', ')]).map(safe))}`
  })
  return [strong(safe(name)), ...blocks].filter(Boolean).join('\n\n')
}

export interface Listing {
  title: string
  items: string[]
}

export interface OpenQuestion {
  /** As the readers of the post may see it. */
  story: Story
  prompts: { name: string; prompt: Prompt }[]
}

/** One message to a forum, as its readers may see it. */
export interface Post {
  /** The entries of earlier posts that have been undone, or redone, since. */
  revised: readonly EntryView[]
  entries: readonly EntryView[]
  situation: readonly Listing[]
  questions: readonly OpenQuestion[]
  /** What each fighter who must act may do. */
  turns: readonly Listing[]
}

/** Its options are numbered, so that a player can reply "2". */
function promptListing(t: Translator, { name, prompt }: OpenQuestion['prompts'][number]): Listing {
  if (prompt.kind === 'dice') return { title: t('post.roll', { name, roll: prompt.label, ...prompt.dice }), items: [] }
  const options = prompt.options.map(
    ({ label, hint }, index) => `(${index + 1}) ${t(label)}${hint ? ` — ${t(hint)}` : ''}`,
  )
  return {
    title: t('recap.labelled', { label: name, text: t(wordFor('prompt', prompt.for)) }),
    items: prompt.stake?.most ? [...options, t('post.stake', prompt.stake)] : options,
  }
}

/** Unlike a recap, it tells of cancelled actions: an earlier post may have shown their dice. */
export function postText(
  game: Narrated,
  t: Translator,
  { revised, entries, situation, questions, turns }: Post,
  { format, arithmetic }: { format: RecapFormat; arithmetic: boolean },
): string {
  const { escape: safe, strong, list } = markups[format]
  const options = { format, arithmetic, footnotes: new Set<string>() }
  const listed = ({ title, items }: Listing): string =>
    items.length === 0 ? strong(safe(title)) : `${strong(safe(title))}\n${list(items.map(safe))}`
  const retracted = revised
    .filter(({ undone }) => undone)
    .map((entry) => retell(game, t, entry, {}).split('\n')[0] ?? '')
  const told = [...revised, ...entries]
    .filter(({ undone }) => !undone)
    .map((entry) => entryText(game, t, entry, options))
  const asked = questions.flatMap(({ story, prompts }) => [
    retell(game, t, story, options),
    ...prompts.map((prompt) => listed(promptListing(t, prompt))),
  ])
  return [
    retracted.length > 0 && listed({ title: t('post.retracted'), items: retracted }),
    ...told,
    ...[...options.footnotes].map(safe),
    ...situation.map(listed),
    ...asked,
    ...turns.map(listed),
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** Cuts a text into messages of at most `limit` characters: between paragraphs if it can, else lines, else words. */
export function splitMessages(text: string, limit = 2000): string[] {
  const messages: string[] = []
  let left = text.trim()
  while (left.length > limit) {
    const start = left.slice(0, limit + 1)
    const natural = ['\n\n', '\n', ' '].map((gap) => start.lastIndexOf(gap)).find((place) => place > limit / 4)
    // Never between a backslash and what it escapes, nor inside a pair of surrogates.
    const cut = natural ?? limit - (/(\\{1,2}|[\ud800-\udbff])$/.exec(left.slice(0, limit))?.[0].length ?? 0)
    messages.push(left.slice(0, cut).trimEnd())
    left = left.slice(cut).trimStart()
  }
  return left === '' ? messages : [...messages, left]
}
