import type { Game } from '../../engine/game.ts'
import type { Cell, Grid } from '../../engine/rules/paper.ts'
import { figure } from '../../engine/words/translate.ts'
import type { PendingView } from '../protocol.ts'
import { type Translator, wordFor } from '../words.ts'
import { markups, type RecapFormat } from './markup.ts'
import { retell } from './recap.ts'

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

export interface OpenQuestion {
  /** As the readers of the post may see it. */
  story: Pick<PendingView, 'events' | 'names'> | undefined
  prompts: { name: string; prompt: PendingView['prompts'][number] }[]
}

/** What the table waits for, with numbered options, so that a player can reply "2". */
export function questionsText(
  game: Pick<Game, 'events' | 'grades'>,
  t: Translator,
  questions: readonly OpenQuestion[],
  options: { format: RecapFormat; arithmetic: boolean },
): string {
  const { escape: safe, strong, list } = markups[options.format]
  const asked = ({ name, prompt }: OpenQuestion['prompts'][number]): string => {
    if (prompt.kind === 'dice') return strong(safe(t('post.roll', { name, roll: prompt.label, ...prompt.dice })))
    const lines = prompt.options.map(
      ({ label, hint }, index) => `(${index + 1}) ${t(label)}${hint ? ` — ${t(hint)}` : ''}`,
    )
    const stake = prompt.stake?.most ? [t('post.stake', prompt.stake)] : []
    const question = t('recap.labelled', { label: name, text: t(wordFor('prompt', prompt.for)) })
    return `${strong(safe(question))}\n${list([...lines, ...stake].map(safe))}`
  }
  return questions
    .filter(({ prompts }) => prompts.length > 0)
    .flatMap(({ story, prompts }) => [story ? retell(game, t, story, options) : '', ...prompts.map(asked)])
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
