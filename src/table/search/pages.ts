import { asEntities, entitiesOfKind } from '../../engine/entities.ts'
import type { Id } from '../../engine/state.ts'
import { folded } from '../../engine/words/text.ts'
import type { View, ViewParts } from '../protocol.ts'
import { openTextOf } from '../showing/passages.ts'
import type { ShownPart } from '../showing/shown.ts'
import type { Page } from '../story/page.ts'
import { shownHead } from '../views/heads.ts'
import type { Pause, SearchOf } from './search.ts'

export interface PageFound {
  type: 'page' | 'shown'
  id: Id
  title: string
  /** The words of its text that matched, without case or accents. */
  words: string[]
  /** Some text before the first of them, the word, and some after. Nothing, if only the title matched. */
  excerpt?: [string, string, string] | undefined
}

interface Text {
  written: string
  folded: string
}

const wordPattern = /[\p{L}\p{N}]+/gu
const markup = /\\(?<escaped>[!-/:-@[-`{-~])|\[!\p{L}+\]|^[>#\s]+|[*_`|]+|!?\[\[|\]\]/gu
const titleWeight = 8
/** Past this, more of the same word makes a page no better. */
const maxCounted = 5

/** By the page, or the shown content. */
const texts = new WeakMap<object, Text>()

function textOf(source: Page | ShownPart['content']): Text {
  const known = texts.get(source)
  if (known) return known
  const written = 'text' in source ? source.text : 'blocks' in source ? openTextOf(source.blocks) : ''
  const text = { written, folded: folded(written) }
  texts.set(source, text)
  return text
}

/** Gives the function that finds, in a folded text, the first few words that start so. */
function finderOf(start: string): (text: string) => string[] {
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])${start}[\\p{L}\\p{N}]*`, 'uy')
  return (text) => {
    const words: string[] = []
    // `indexOf` is far quicker than the pattern at skipping what does not match.
    for (let at = text.indexOf(start); at >= 0 && words.length < maxCounted; at = text.indexOf(start, at + 1)) {
      whole.lastIndex = at
      words.push(...(whole.exec(text) ?? []))
    }
    return words
  }
}

function excerptOf(text: string, words: readonly string[]): PageFound['excerpt'] {
  for (const { 0: line } of text.matchAll(/.+/g)) {
    const plain = folded(line)
    if (!words.some((word) => plain.includes(word))) continue
    const bare = line.replace(markup, '$<escaped>')
    const match = [...bare.matchAll(wordPattern)].find(({ 0: word }) => words.includes(folded(word)))
    if (!match) continue
    const [start, end] = [match.index, match.index + match[0].length]
    const before = start > 40 ? bare.slice(start - 40, start).replace(/^\S*/, '…') : bare.slice(0, start)
    const after = bare.length > end + 60 ? bare.slice(end, end + 60).replace(/\S*$/, '…') : bare.slice(end)
    return [before, match[0], after]
  }
  return undefined
}

/** Among the pages of a view and, for a player, what it was shown: the GM has the pages that those come from. */
export async function findPages(view: View, search: SearchOf<'searchPages'>, pause: Pause): Promise<PageFound[]> {
  const parts = asEntities<ViewParts>(new Map(Object.entries(view)))
  const shown = parts.get('seat').role === 'gm' ? [] : entitiesOfKind(parts, 'shown')
  const candidates = [
    ...entitiesOfKind(parts, 'page').map((page) => ({ type: 'page' as const, head: page, source: page })),
    ...shown.map((part) => ({ type: 'shown' as const, head: shownHead(part), source: part.content })),
  ]
  const terms = [...new Set(folded(search.text).match(wordPattern))].map((start) => ({ start, find: finderOf(start) }))
  const found: (PageFound & { score: number; text: Text })[] = []
  for (const { type, head, source } of candidates) {
    await pause()
    const [title, text] = [folded(head.title), textOf(source)]
    const hits = terms.map(({ start, find }) => {
      const [inTitle, words] = [find(title), find(text.folded)]
      const weight = (some: string[]): number => some.length + some.filter((word) => word === start).length
      return { words, score: titleWeight * weight(inTitle) + weight(words) }
    })
    if (hits.length === 0 || hits.some(({ score }) => score === 0)) continue
    const [words, score] = [hits.flatMap(({ words }) => words), hits.reduce((sum, { score }) => sum + score, 0)]
    found.push({ type, id: head.id, title: head.title, words: [...new Set(words)], score, text })
  }
  return found
    .sort((a, b) => b.score - a.score || a.title.length - b.title.length || (a.id < b.id ? -1 : 1))
    .slice(0, search.limit)
    .map(({ score: _score, text, ...page }) => ({ ...page, excerpt: excerptOf(text.written, page.words) }))
}
