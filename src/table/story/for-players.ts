import type { Block, Inline } from './blocks.ts'

/** Gives what players will fetch a picture by, in place of its file's name, which may tell too much. */
export type PictureAddress = (file: string) => string | undefined

function openInlines(inlines: readonly Inline[], addressOf: PictureAddress): Inline[] {
  return inlines.flatMap((inline): Inline | Inline[] => {
    if (typeof inline === 'string' || inline.type === 'code' || inline.type === 'break') return inline
    // What a link leads to is the GM's, and so is its title.
    if (inline.type === 'name') return inline.text
    if (inline.type !== 'picture') return { ...inline, inlines: openInlines(inline.inlines, addressOf) }
    const file = addressOf(inline.file)
    // Editors write the file's name where no caption is given.
    const caption = /\.(png|jpe?g|webp|gif|avif)\s*$/i.test(inline.caption) ? '' : inline.caption
    return file === undefined ? [] : { ...inline, file, caption }
  })
}

/** What players may read of these blocks. It lists the kinds that they get: a new kind is the GM's until it is added. */
export function forPlayers(blocks: readonly Block[], addressOf: PictureAddress): Block[] {
  const open = (inlines: readonly Inline[]): Inline[] => openInlines(inlines, addressOf)
  return blocks.flatMap((block): Block | Block[] => {
    switch (block.type) {
      case 'heading':
      case 'paragraph':
        return { ...block, inlines: open(block.inlines) }
      case 'list': {
        // An empty bullet would show where a secret is.
        const items = block.items.map((item) => forPlayers(item, addressOf)).filter((item) => item.length > 0)
        return items.length > 0 ? { ...block, items } : []
      }
      case 'table':
        return { ...block, head: block.head.map(open), rows: block.rows.map((row) => row.map(open)) }
      case 'quote':
      case 'read':
      case 'note': {
        const inner = forPlayers(block.blocks, addressOf)
        if (inner.length === 0) return []
        // Its line would tell how much has been left out before it.
        return block.type === 'quote' ? { ...block, blocks: inner } : { ...block, blocks: inner, line: 0 }
      }
      case 'plain':
      case 'code':
      case 'rule':
        return block
      default:
        return []
    }
  })
}
