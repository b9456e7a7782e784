import { allBlocks, type Block, type Callout, wordsOf } from '../story/blocks.ts'
import { forPlayers } from '../story/for-players.ts'
import type { Shown } from './shown.ts'

/** The passages to read aloud, but for those inside a secret. */
export function passagesIn(blocks: readonly Block[]): Callout[] {
  const all = allBlocks(blocks)
  const secret = new Set(allBlocks(all.filter(({ type }) => type === 'secret')))
  return all.filter((block): block is Callout => block.type === 'read' && !secret.has(block))
}

/** What players would read of these blocks, a paragraph to a line. */
export function openTextOf(blocks: readonly Block[]): string {
  const lineOf = (block: Block): string | string[] => {
    if (block.type === 'table') return [block.head, ...block.rows].map((row) => row.map(wordsOf).join(' · '))
    if ('inlines' in block) return wordsOf(block.inlines).replaceAll('\n', ' ')
    return 'text' in block ? block.text : []
  }
  return allBlocks(forPlayers(blocks, () => undefined))
    .flatMap(lineOf)
    .join('\n')
    .trim()
}

/** Cut after a word. */
export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\s+\S*$/, '')}…`
}

/** The share of their words that two texts have in common, from 0 to 1. */
function likeness(one: readonly Block[], other: readonly Block[]): number {
  const [ours = [], theirs = []] = [one, other].map((blocks) => [...new Set(openTextOf(blocks).split(/\s+/))])
  const all = new Set([...ours, ...theirs])
  return (ours.length + theirs.length - all.size) / all.size
}

type Snapshot = Pick<Shown, 'content' | 'source'>

/**
 * Which of a page's passages was shown. Its line will not tell, since typing above it moves it, and may bring another
 * there: it is the one most like it, if half their words are the same.
 */
export function passageShown({ content, source }: Snapshot, passages: readonly Callout[]): Callout | undefined {
  if (content.kind !== 'passage') return undefined
  const distance = ({ line }: Callout): number => Math.abs(line - (source?.line ?? 0))
  const [best] = passages
    .map((passage) => ({ passage, score: likeness(content.blocks, passage.blocks) }))
    .sort((a, b) => b.score - a.score || distance(a.passage) - distance(b.passage))
  return best && best.score >= 0.5 ? best.passage : undefined
}
