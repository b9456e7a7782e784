// Finds the stat blocks of a scenario that was pasted as it was published, with no fences.
import { type Block, type Fence, type Inline, stretchesIn, wordsOf } from '../story/blocks.ts'
import { withTablesUnfolded } from './columns.ts'
import { type Lexicon, scoreAt } from './lexicon.ts'
import { type ParsedBlock, parseBlock } from './parse.ts'
import { maxBlockLength, type StatBlockReader } from './reader.ts'
import { figureAt, keyAt, scanOf } from './scan.ts'

/** A line of a paragraph, or a whole block of another kind. */
interface Line {
  block: Block
  inlines?: Inline[]
  text: string
}

function linesOf(block: Block): Line[] {
  if (block.type === 'paragraph') {
    const lines: Inline[][] = [[]]
    for (const inline of block.inlines) {
      const parts = typeof inline === 'string' ? inline.split('\n') : inline.type === 'break' ? ['', ''] : [inline]
      for (const [index, part] of parts.entries()) {
        if (index > 0) lines.push([])
        lines.at(-1)?.push(part)
      }
    }
    return lines.map((inlines) => ({ block, inlines, text: wordsOf(inlines) }))
  }
  if (block.type === 'table') {
    return [{ block, text: [block.head, ...block.rows].map((row) => row.map(wordsOf).join('\t')).join('\n') }]
  }
  if (block.type === 'list')
    return [
      {
        block,
        text: stretchesIn([block])
          .map((each) => `- ${wordsOf(each)}`)
          .join('\n'),
      },
    ]
  return [{ block, text: block.type === 'code' ? block.text : '' }]
}

/** The lines of one paragraph make a paragraph again. */
function blocksOf(lines: readonly Line[], whole: ReadonlyMap<Block, Line[]>): Block[] {
  return [...new Set(lines.map(({ block }) => block))].map((block) => {
    const own = lines.filter((line) => line.block === block)
    if (own.length === whole.get(block)?.length) return block
    return {
      type: 'paragraph',
      inlines: own.flatMap(({ inlines = [] }, index) => (index > 0 ? ['\n', ...inlines] : inlines)),
    }
  })
}

const check =
  /(?:^|\s)(?:à|at)\s+(?:[-+−–]\s?\d|0|z[ée]ro)|difficult[éy]|[ée]preuve\sd|\b(?:test|jet)\sd(?!e protection)/iu
const sentence = /(?:\p{Ll}{2,}[ ,’']+){9}/u

/** Whether at least half of a line is figures and the game's words, or it opens with one of the game's headings. */
function looksLikeFigures({ terms, details, units }: Lexicon, text: string): boolean {
  // Most of a page is long sentences with few figures, which are not worth reading here.
  const isProse = text.length > 200 + 40 * (text.match(/\d+|:/g)?.length ?? 0)
  if (text.trim() === '' || isProse || check.test(text)) return false
  const scan = scanOf(text)
  const { tokens } = scan
  const opening = terms(tokens, 0)
  if (opening?.value.some(({ role }) => role === 'heading') && keyAt(scan, opening.next) === ':')
    return !sentence.test(text)
  let [known, unknown] = [0, 0]
  for (let at = 0; at < tokens.length; ) {
    const found = terms(tokens, at) ?? details(tokens, at) ?? figureAt(scan, at) ?? units(tokens, at)
    if (found) known++
    else if (tokens[at]?.kind === 'word') unknown++
    at = found?.next ?? at + 1
  }
  return known > 0 && known >= unknown
}

function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join('\n')
}

function scoresIn(lexicon: Lexicon, text: string): unknown[] {
  const scan = withTablesUnfolded(lexicon, scanOf(text))
  return scan.tokens.flatMap((_, at) => scoreAt(lexicon, scan, at) ?? [])
}

/** Three characteristics, or two among several other figures, and more understood than not. */
function isSurelyBlock({ statements, unread }: ParsedBlock): boolean {
  // « Force +2, Adresse −1 » are a ring's effects, or a race's.
  const stated = statements.filter(({ term, value }) => term.role === 'score' && !value.figures[0]?.isSigned)
  const scores = new Set(stated.map(({ term }) => term)).size
  const figures = statements.filter(({ value }) => value.figures.length > 0).length
  return (scores >= 3 || (scores === 2 && figures >= 5)) && statements.length > unread.length
}

function isName({ inlines, text }: Line): boolean {
  const name = text.trim()
  return (
    inlines !== undefined &&
    /^[\p{Lu}\d«“"]/u.test(name) &&
    name.length <= 80 &&
    !/[!?…]$|\. /.test(name) &&
    name.split(/\s+/).length <= (/[.:]$/.test(name) ? 4 : 9)
  )
}

/** Where the figures that start at this line end. A characteristic that comes again belongs to someone else. */
function runEnd(lexicon: Lexicon, lines: readonly Line[], from: number): number {
  const seen = new Set(scoresIn(lexicon, lines[from]?.text ?? ''))
  let end = from + 1
  for (let at = end; at < lines.length && at <= end + 1; at++) {
    const line = lines[at] as Line
    // One odd line is let through in the midst of a paragraph.
    if (at > end && lines[end - 1]?.block !== line.block) break
    if (!looksLikeFigures(lexicon, line.text)) continue
    const scores = scoresIn(lexicon, line.text)
    if (scores.filter((score) => seen.has(score)).length > scores.length / 2)
      return Math.min(end, trimmed(lines, from, at))
    for (const score of scores) seen.add(score)
    end = at + 1
  }
  return end
}

/** Without the next one's name, which may well be a word of the game's, and the line or two that follow it. */
function trimmed(lines: readonly Line[], from: number, end: number): number {
  const start = Math.max(from + 1, end - 3)
  const name = lines.slice(start, end).findLastIndex((line) => isName(line) && !/[\d:.]/.test(line.text))
  return name < 0 ? end : start + name
}

const maxLinesAbove = 30

/** A name for figures that have none: the short line just above, or else a heading, a paragraph or two away at most. */
function nameAbove(
  lexicon: Lexicon,
  above: readonly Line[],
  own: string | undefined,
): { name?: string; takesLine?: true } {
  // « Nain, 52 ans » tells what someone is, and not who.
  const hasName = own !== undefined && !looksLikeFigures(lexicon, own)
  const last = above.at(-1)
  if (last && isName(last) && !(hasName && /[.:]$/.test(last.text.trim()))) return { name: last.text, takesLine: true }
  const blocks = [...new Set(above.map(({ block }) => block))].slice(-3)
  const heading = blocks.findLast(({ type }) => type !== 'paragraph')
  return !hasName && heading?.type === 'heading' ? { name: wordsOf(heading.inlines) } : {}
}

/** These blocks, with each run that is surely a stat block made a `stats` fence, whose `line` is −1. */
export function markStatBlocks(blocks: readonly Block[], reader: Pick<StatBlockReader, 'lexicon'>): Block[] {
  const { lexicon } = reader
  const inner = blocks.map(
    (block): Block => ('blocks' in block ? { ...block, blocks: markStatBlocks(block.blocks, reader) } : block),
  )
  const whole = new Map(inner.map((block) => [block, linesOf(block)]))
  const lines = [...whole.values()].flat()
  const marked: Block[] = []
  let done = 0
  const keepUpTo = (end: number): void => {
    for (const block of blocksOf(lines.slice(done, end), whole)) marked.push(block)
  }

  for (let at = 0; at < lines.length; at++) {
    if (!looksLikeFigures(lexicon, lines[at]?.text ?? '')) continue
    const end = runEnd(lexicon, lines, at)
    const text = textOf(lines.slice(at, end))
    const block = text.length <= maxBlockLength && parseBlock(lexicon, text)
    if (block && isSurelyBlock(block)) {
      const { name, takesLine } = nameAbove(lexicon, lines.slice(Math.max(done, at - maxLinesAbove), at), block.name)
      keepUpTo(at - (takesLine ? 1 : 0))
      const fence: Fence = { type: 'stats', title: '', text: name ? `${name.trim()}\n${text}` : text, line: -1 }
      marked.push(fence)
      done = end
    }
    at = end - 1
  }
  keepUpTo(lines.length)
  return marked
}
