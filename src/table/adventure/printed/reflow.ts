// Text copied from a PDF, or typed with no markup, as Markdown: paragraphs made whole, with headings and lists.

import { joinerOf } from './hyphens.ts'
import { isUpper, linesOf } from './lines.ts'
import { bullet, dash, division, numbered, type Piece, piecesOf } from './pieces.ts'

const callsToRead = {
  lire: /(?:(?<!\bne )\blisez|(?:^|[.!?] |texte |passage )à lire|\blire (?:aux joueurs|à (?:voix haute|haute voix)))\b[^.!?]*:$/i,
  read: /(?<!not |n[’']t )\bread (?:aloud|out|this|the following|or paraphrase)\b[^.!?]*:$/i,
}

export function isMarkdown(text: string): boolean {
  return /^(?:#{1,6} \S|```|~~~\w|> ?\S|\|? ?:?-{3,}:? ?\|)|\[\[.{1,200}\]\]|\*\*\S.{0,200}\*\*|\]\([^)\s]{1,300}\)/m.test(
    text,
  )
}

/** Short lines after a colon, or three in a row, are verses or names, and no headings. */
function withVerses(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = []
  let run: Piece[] = []
  for (const piece of [...pieces, undefined]) {
    if (piece?.kind === 'heading' && !isUpper(piece.lines[0] ?? '') && !division.test(piece.lines[0] ?? '')) {
      run.push(piece)
      continue
    }
    const isAnnounced = result.at(-1)?.lines.at(-1)?.endsWith(':') === true
    if (run.length >= (isAnnounced ? 1 : 3)) result.push({ kind: 'lines', lines: run.flatMap(({ lines }) => lines) })
    else result.push(...run)
    run = []
    if (piece) result.push(piece)
  }
  return result
}

const markCalledBy = (text: string): string | undefined =>
  Object.entries(callsToRead).find(([, pattern]) => pattern.test(text))?.[0]

/** A quotation that runs on from « Lisez ceci : » gets a paragraph of its own. What follows it is the GM's. */
function withQuotationApart(piece: Piece): Piece[] {
  const text = piece.kind === 'paragraph' ? (piece.lines[0] ?? '') : ''
  const found = /(?<=:)\s*(?:«[^«»]*»|“[^“”]*”)\.?(?:\s+(?=\p{Lu})|$)/u.exec(text)
  if (!found || !markCalledBy(text.slice(0, found.index))) return [piece]
  const parts = [text.slice(0, found.index), found[0].trim(), text.slice(found.index + found[0].length)]
  return parts.filter((part) => part !== '').map((part) => ({ kind: 'paragraph', lines: [part] }))
}

/** After « Lisez ceci : », a paragraph is a passage to read aloud, with those that its quotation runs over. */
function withPassages(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = []
  for (let at = 0; at < pieces.length; at++) {
    const call = result.at(-1)?.kind === 'paragraph' ? (result.at(-1)?.lines[0] ?? '') : ''
    const mark = markCalledBy(call)
    if (!mark || pieces[at]?.kind !== 'paragraph') {
      result.push(pieces[at] as Piece)
      continue
    }
    const end = pieces.findIndex(({ kind }, index) => index > at && kind !== 'paragraph')
    const texts = pieces.slice(at, end < 0 ? undefined : end).flatMap(({ lines }) => lines)
    const closing = texts.findIndex((text) => /[»”]/.test(text))
    // Quotation marks further on may be those of something else, which is the GM's.
    const more = /^[«“]/.test(texts[0] ?? '') && /^[^«“]*[»”]\.?$/.test(texts[closing] ?? '') ? closing : 0
    result.push({ kind: 'passage', lines: [mark, ...texts.slice(0, more + 1)] })
    at += more
  }
  return result
}

function escaped(text: string): string {
  return text
    .replace(/[\\*_`]/g, '\\$&')
    .replace(/^[#>]|^[+=-](?=\s|[=-]*$)/, '\\$&')
    .replaceAll('\u00ad', '')
}

export function reflow(text: string): string {
  const pieces = withPassages(withVerses(piecesOf(linesOf(text), joinerOf(text))).flatMap(withQuotationApart))
  const headings = pieces.filter(({ kind }) => kind === 'heading')
  const isMajor = ({ lines: [title = ''] }: Piece): boolean => isUpper(title) || division.test(title)
  const hasTitle =
    pieces[0] === headings[0] && headings.length > 2 && !/^\d/.test(text.trim()) && !division.test(text.trim())
  const hasMajor = headings.slice(hasTitle ? 1 : 0).some(isMajor)

  function markdownOf(piece: Piece, at: number): string {
    const [first = '', ...others] = piece.lines
    if (piece.kind === 'passage') return `> [!${first}]\n> ${others.map(escaped).join('\n>\n> ')}`
    if (piece.kind === 'rule') return '---'
    if (piece.kind === 'heading')
      return `${at === 0 && hasTitle ? '#' : hasMajor && !isMajor(piece) ? '###' : '##'} ${escaped(first)}`
    if (piece.kind !== 'item') return piece.lines.map(escaped).join('  \n')
    return numbered.test(first) ? escaped(first) : `- ${escaped(first.replace(bullet, '').replace(dash, ''))}`
  }

  const gapBefore = (at: number): string =>
    pieces[at]?.kind === 'item' && pieces[at - 1]?.kind === 'item' ? '\n' : '\n\n'
  return pieces.map((piece, at) => (at > 0 ? gapBefore(at) : '') + markdownOf(piece, at)).join('')
}
