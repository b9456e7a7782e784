// Scenarios print `jet de **VUE** à −2`. Read piece by piece, that would be no check, or one without its difficulty.
import { type Block, type Inline, joined, wordsOf } from './blocks.ts'
import type { CheckReader } from './checks.ts'

/** A style or a break that cuts a check is dropped, until each check is one run of text. */
function unstyled(inlines: Inline[], checksIn: CheckReader): Inline[] {
  if (inlines.every((inline) => typeof inline === 'string')) return inlines
  const checks = checksIn(wordsOf(inlines))
  if (checks.length === 0) return inlines
  let [from, isChanged] = [0, false]
  const pieces = inlines.flatMap((inline): Inline | Inline[] => {
    const [start, end] = [from, from + wordsOf([inline]).length]
    from = end
    if (typeof inline === 'string' || inline.type === 'link' || !('inlines' in inline || inline.type === 'break'))
      return inline
    const cuts = checks.some(
      (check) => check.start < end && start < check.end && (check.start < start || end < check.end),
    )
    isChanged ||= cuts
    if (inline.type === 'break') return cuts ? '\n' : inline
    return cuts ? inline.inlines : { ...inline, inlines: unstyled(inline.inlines, checksIn) }
  })
  return isChanged ? unstyled(joined(pieces), checksIn) : pieces
}

export function withWholeChecks(blocks: readonly Block[], checksIn: CheckReader): Block[] {
  const mend = (inlines: Inline[]): Inline[] => unstyled(inlines, checksIn)
  return blocks.map((block): Block => {
    if (block.type === 'paragraph') return { ...block, inlines: mend(block.inlines) }
    if (block.type === 'table') return { ...block, rows: block.rows.map((row) => row.map(mend)) }
    if (block.type === 'list') return { ...block, items: block.items.map((item) => withWholeChecks(item, checksIn)) }
    return 'blocks' in block ? { ...block, blocks: withWholeChecks(block.blocks, checksIn) } : block
  })
}
