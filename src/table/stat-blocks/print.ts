// A sheet as the lines of a block, for a card and for the text that the reader takes back.

import type { Item, Name, Row } from '../../engine/formats/stat-block.ts'
import type { Path } from '../../engine/parse.ts'
import { figure, type Translator } from '../../engine/words/translate.ts'
import { type Lexicon, said } from './lexicon.ts'
import { parseBlock } from './parse.ts'
import { figureAt, quotationMarks, scanOf } from './scan.ts'

export interface PrintedItem {
  /** As a card shows them. */
  name: string
  figures: string
  /** As a block has it, with quotation marks wherever a user's words could be misread. */
  text: string
  /** The collection and the id of what it stands for, and the name that the reader will find for it. */
  thing?: { at: Path; name: string }
}

export interface PrintedRow {
  heading: string | undefined
  kind: Row['kind']
  items: PrintedItem[]
}

function quote({ language }: Translator, text: string): string {
  const marks = language === 'fr' ? quotationMarks : quotationMarks.slice(1)
  const [opening, closing] = marks.find(([, each]) => !text.includes(each)) ?? quotationMarks[0]
  const space = opening === '«' ? '\u00a0' : ''
  return `${opening}${space}${text.replace(/\s*\n\s*/g, ' ')}${space}${closing}`
}

/** Words of which the game knows none. */
function isPlain({ terms, details, units }: Lexicon, text: string): boolean {
  const scan = scanOf(text)
  const isKnown = (at: number): unknown =>
    [terms, details, units].some((find) => find(scan.tokens, at)) || figureAt(scan, at)
  return /^(?!(?:et|and)(?: |$))\p{L}+(?:[ ’'-]\p{L}+)*$/u.test(text) && !scan.tokens.some((_, at) => isKnown(at))
}

function printedItem(lexicon: Lexicon, t: Translator, item: Item): PrintedItem {
  const ownName = typeof item.ownName === 'object' ? said(t, item.ownName) : item.ownName
  const safely = (text: string): string => (isPlain(lexicon, text) ? text : quote(t, text))
  const isMeasure = (text: string): boolean => /^\d[\d/]*(?: ?(?:m ?\d*|kg|ans))?$/.test(text)
  const partsOf = (write: (text: string) => string): [name: string, figures: string] => {
    const say = (part: string | number | Name): string => {
      if (typeof part === 'number') return figure(part).replace('.', t.language === 'fr' ? ',' : '.')
      if (typeof part === 'string') return part
      return 'text' in part ? (isMeasure(part.text) ? part.text : write(part.text)) : said(t, part)
    }
    const kind = item.name && said(t, item.name)
    const name = ownName === undefined ? kind : write(ownName) + (kind ? ` (${kind})` : '')
    const figures = (item.figures ?? []).flatMap((part) => (part === false || part === undefined ? [] : say(part)))
    const notes = (item.notes ?? []).flatMap((note) => (note ? say(note) : []))
    const count = item.count !== undefined && item.count !== 1 ? [`×${item.count}`] : []
    return [name ?? '', [...figures, ...(notes.length > 0 ? [`(${notes.join(', ')})`] : []), ...count].join(' ')]
  }
  const [name, figures] = partsOf((text) => text)
  const thing = item.at && { at: item.at, name: ownName ?? name }
  return { name, figures, text: partsOf(safely).join(' ').trim(), ...(thing && { thing }) }
}

export function printedRows(lexicon: Lexicon, t: Translator, rows: readonly Row[]): PrintedRow[] {
  return rows
    .map(({ heading, kind, items }) => ({
      heading: heading && said(t, heading),
      kind,
      items: items.flatMap((item) => (item ? printedItem(lexicon, t, item) : [])),
    }))
    .filter(({ items }) => items.length > 0)
}

export function blockText(lexicon: Lexicon, t: Translator, name: string, rows: readonly PrintedRow[]): string {
  const colon = t.language === 'fr' ? '\u00a0: ' : ': '
  const lines = rows.map(({ heading, kind, items }) => {
    const texts = items.map(({ text }) => text)
    return kind === 'attacks' ? texts.join('\n') : (heading ? heading + colon : '') + texts.join(', ')
  })
  const isNamePlain = parseBlock(lexicon, `${name}\n${lines[0] ?? ''}`).name === name
  return [isNamePlain ? name : quote(t, name), ...lines].join('\n')
}
