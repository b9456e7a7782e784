// A text that is too long for a page becomes a page with others under it.
import { wordsOf } from '../../story/blocks.ts'
import { readMarkdown } from '../../story/markdown.ts'
import { maxPageLength } from '../../story/page.ts'
import { refuse } from '../../words.ts'
import type { BundledPage } from '../bundle.ts'

const longestTitle = 80

export interface Heading {
  level: number
  title: string
  /** Where its line starts and ends in the text. */
  start: number
  end: number
}

export function headingsIn(text: string): Heading[] {
  const lines =
    /^ {0,3}(?:```|~~~).*\n[\s\S]*?^ {0,3}(?:```|~~~)|^(#{1,6})[ \t]+\S.*|^[^\s#>|*-].*\n(=+|-{2,})[ \t]*$/gm
  return [...text.matchAll(lines)].flatMap(({ 0: line, 1: marks, 2: underline, index }) => {
    const [block] = marks || underline ? readMarkdown(line) : []
    const title = block?.type === 'heading' ? wordsOf(block.inlines).trim() : ''
    return block?.type === 'heading' && title
      ? [{ level: block.level, title, start: index, end: index + line.length }]
      : []
  })
}

export function fitsTitle(title: string): boolean {
  return title.length <= longestTitle
}

export function asTitle(words: string): string {
  return fitsTitle(words) ? words : `${words.slice(0, longestTitle - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

/** The page, cut at its highest headings as often as it takes. Nothing is dropped. */
export function splitPage(page: BundledPage): BundledPage[] {
  const { key, text } = page
  if (text.length <= maxPageLength) return [page]
  const headings = page.plain ? [] : headingsIn(text).filter(({ start, title }) => start > 0 || fitsTitle(title))
  if (headings.length === 0) refuse('pageTooLong', { title: page.title, limit: maxPageLength })
  const highest = headings.reduce((least, { level }) => Math.min(least, level), 6)
  const cuts = headings.filter(({ level }) => level === highest)
  const seen = new Map<string, number>()
  const parts = cuts.flatMap(({ title, start, end }, at) => {
    seen.set(title, (seen.get(title) ?? 0) + 1)
    // A heading that is too long for a title stays in the text.
    const body = text.slice(fitsTitle(title) ? end : start, cuts[at + 1]?.start).trim()
    const part = { key: `${key}#${seen.get(title)} ${asTitle(title)}`, title: asTitle(title), text: body }
    return splitPage({ ...part, parent: key, order: at - cuts.length })
  })
  return [...splitPage({ ...page, text: text.slice(0, cuts[0]?.start).trim() }), ...parts]
}
