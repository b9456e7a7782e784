import { endsSentence, figuresIn, holdsFigures, isUpper, type Line, startsLower } from './lines.ts'

/** `lines` are kept apart: the figures of a stat block, verses. A `passage` has its callout's word, then its paragraphs. */
export interface Piece {
  kind: 'paragraph' | 'item' | 'heading' | 'lines' | 'rule' | 'passage'
  lines: string[]
}

export const bullet = /^(?:[•●○◦▪■□◆◊♦►▸‣·➢✓\uf0a7\uf0b7]\s*|[-*]\s+)(?=\S)/

export const dash = /^[–—―]\s*/

export const numbered = /^\d{1,2}[.)]\s+(?=\S)/

const ornament = /^(?:[*⁂§~_=—–-]\s*){3,}$/

export const division =
  /^(?:acte?|chapitre|chapter|partie|part|scène|scene|épisode|episode|annexe|appendix)\s+(?:\d+|[IVX]+)\b/i

const byline =
  /^(?:(?:une?|an?) (?:\S+ )?(?:scénario|aventure|scenario|adventure)|(?:scénario|aventure) (?:pour|de)|par |by )/i

const linkWord = /(?:^| )(?:de|du|des|la|le|les|et|à|au|aux|of|the|and)$|^(?:de|du|des|et|of|and) /i

const whatIf = /^(?:Et s[i’']|What if ).*\?$/

const longestHeading = 60

/** Whether the second line carries on the sentence of the first. */
function runsOn(line: Line, next: Line | undefined): boolean {
  if (!next || ornament.test(next.text) || ornament.test(line.text)) return false
  if (bullet.test(next.text) && !next.text.startsWith('-')) return false
  const isOpen = !endsSentence(line.text) && !line.text.endsWith(';')
  if ([bullet, dash, numbered].some((mark) => mark.test(next.text))) {
    const isItem = [bullet, dash, numbered].some((mark) => mark.test(line.text))
    return isOpen && line.isFull && !isItem && !next.isSetOff
  }
  if (/\p{L}[-\u00ad]$/u.test(line.text) || /^[»”!?:;,]/.test(next.text)) return true
  if (startsLower(next.text)) return line.isFull || (!next.isSetOff && line.text.length > 20) || line.text.endsWith(',')
  return line.isFull && !next.isSetOff
}

function looksLikeHeading({ text, isFull }: Line, next: Line | undefined): boolean {
  if (!next || text.length > longestHeading || !/^[«“"]?\s?[\p{Lu}\d]/u.test(text) || !/\p{L}{2}/u.test(text))
    return false
  if (/[,;:-]$|[^.]\.[\s»”")]*$/.test(text) || byline.test(text)) return false
  if (division.test(text)) return !startsLower(next.text) && (!isFull || /^\S+\s+\S+\s*[-–—:.]/.test(text))
  if (startsLower(next.text) || holdsFigures(text) || /^[«“"]|\s:\s.*\d/.test(text)) return false
  if (numbered.test(text) && numbered.test(next.text)) return false
  return isUpper(text) || (!isFull && (whatIf.test(text) || !(endsSentence(text) || linkWord.test(text))))
}

/** How many lines from here on are a stat block's. */
function figureLines(lines: readonly Line[], start: number): number {
  const isFigures = (at: number): boolean => {
    const { text = '' } = lines[at] ?? {}
    return holdsFigures(text) && !division.test(text) && !bullet.test(text) && !numbered.test(text)
  }
  let end = start
  while (isFigures(end) || (end > start && /^[^.:]{2,25}:/.test(lines[end]?.text ?? '') && isFigures(end + 1))) end++
  // A sentence may open on checks and their figures.
  const next = lines[end]?.text
  if (end > start && startsLower(next) && /(?:\p{Ll}+ ){3}/u.test(next ?? '')) end--
  const figures = figuresIn(
    lines
      .slice(start, end)
      .map(({ text }) => text)
      .join(' '),
  )
  return figures >= 4 || end - start >= 3 ? end - start : 0
}

export function piecesOf(lines: readonly Line[], join: (line: string, next: string) => string): Piece[] {
  const pieces: Piece[] = []
  const textAt = (at: number): string => lines[at]?.text ?? ''
  /** A name, perhaps with a line of description, then figures. */
  function statBlockAt(at: number): number {
    const isLabel = (line: number): boolean => !endsSentence(textAt(line)) && !division.test(textAt(line))
    if (holdsFigures(textAt(at)) || !isLabel(at) || textAt(at).length > longestHeading) return figureLines(lines, at)
    const described = isLabel(at + 1) && /[,\d]/.test(textAt(at + 1)) && figuresIn(textAt(at + 1)) > 0
    const skipped = described && !holdsFigures(textAt(at + 1)) ? 2 : 1
    const count = figureLines(lines, at + skipped)
    return count && !startsLower(textAt(at + 1)) ? count + skipped : 0
  }
  const headingAt = (at: number): boolean => lines[at] !== undefined && looksLikeHeading(lines[at], lines[at + 1])
  /** After a full line that ends a sentence, only something evident starts afresh. */
  const startsAfresh = (at: number): boolean => endsSentence(textAt(at - 1)) && (headingAt(at) || statBlockAt(at) > 0)

  for (let at = 0; at < lines.length; ) {
    const [text, last, block] = [textAt(at), pieces.at(-1), statBlockAt(at)]
    const isInList = last?.kind === 'item' || last?.lines.at(-1)?.endsWith(':') === true
    if (ornament.test(text)) pieces.push({ kind: 'rule', lines: [textAt(at++)] })
    else if (block > 0) {
      const kept: string[] = []
      for (const end = at + block; at < end; at++)
        kept.push(/\p{L}[-\u00ad]$/u.test(kept.at(-1) ?? '') ? join(kept.pop() ?? '', textAt(at)) : textAt(at))
      pieces.push({ kind: 'lines', lines: kept })
    } else if (headingAt(at) && !(numbered.test(text) && isInList && !isUpper(text) && !lines[at + 1]?.isFull)) {
      const before = last?.kind === 'heading' ? (last.lines[0] ?? '') : ''
      const isSecondLine = isUpper(before) && isUpper(text) && (linkWord.test(before) || linkWord.test(text))
      if (last && isSecondLine) last.lines = [join(before, text)]
      else pieces.push({ kind: 'heading', lines: [text] })
      at++
    } else {
      const isItem =
        bullet.test(text) || numbered.test(text) || (isInList && startsLower(text.replace(dash, '')) && dash.test(text))
      let whole = text
      for (; runsOn(lines[at] as Line, lines[at + 1]) && !startsAfresh(at + 1); at++) {
        if (isItem && !lines[at + 1]?.isSetOff && [bullet, dash, numbered].some((mark) => mark.test(textAt(at + 1))))
          break
        whole = join(whole, textAt(at + 1))
      }
      pieces.push({ kind: isItem ? 'item' : 'paragraph', lines: [whole] })
      at++
    }
  }
  return pieces
}
