// A page once it has been read: plain data, which a screen lays out and which can be sent or stored.

export type Inline =
  | string
  | { type: 'emphasis' | 'strong' | 'struck'; inlines: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'break' }
  | { type: 'link'; address: string; inlines: Inline[] }
  /** `[[name|text]]`: a page, a character, a list entry or a rule. */
  | { type: 'name'; name: string; text: string }
  | { type: 'picture'; file: string; caption: string }

/** The fenced blocks that the table plays, each with the words that may open it. The first is English, the second French. */
export const fenceWords = {
  encounter: ['encounter', 'rencontre'],
  loot: ['loot', 'butin'],
  stats: ['stats', 'profil'],
} as const

export type FenceKind = keyof typeof fenceWords

/** `line` is where it starts in the page's text, from 0. `title` is what follows the opening word. */
export interface Fence {
  type: FenceKind
  title: string
  text: string
  line: number
}

/** `> [!read]`, `> [!secret]`, or any other mark, which makes a note. */
export interface Callout {
  type: 'read' | 'secret' | 'note'
  title: string
  blocks: Block[]
  line: number
}

export type Alignment = 'left' | 'center' | 'right'

export type Block =
  | { type: 'heading'; level: number; inlines: Inline[] }
  | { type: 'paragraph'; inlines: Inline[] }
  /** `start` is the first number of a numbered list. */
  | { type: 'list'; start: number | null; items: Block[][] }
  | { type: 'quote'; blocks: Block[] }
  | { type: 'table'; alignments: Alignment[]; head: Inline[][]; rows: Inline[][][] }
  /** Shown as it was typed: `plain` in the text's own font, `code` in a fixed one. */
  | { type: 'plain' | 'code'; text: string }
  | { type: 'rule' }
  | Callout
  | Fence

/** Any other address, such as `javascript:`, stays text. */
export function isWebAddress(address: string): boolean {
  return /^(https?:\/\/|mailto:)/i.test(address)
}

/** These blocks and all those inside them, in reading order. */
export function allBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.type === 'list') return [block, ...allBlocks(block.items.flat())]
    return 'blocks' in block ? [block, ...allBlocks(block.blocks)] : [block]
  })
}

/** Each stretch of running text: a heading, a paragraph, a cell. */
export function stretchesIn(blocks: readonly Block[]): Inline[][] {
  return allBlocks(blocks).flatMap((block) => {
    if (block.type === 'table') return [...block.head, ...block.rows.flat()]
    return 'inlines' in block ? [block.inlines] : []
  })
}

/** These inlines and all those inside them. */
export function allInlines(inlines: readonly Inline[]): Inline[] {
  return inlines.flatMap((inline) =>
    typeof inline !== 'string' && 'inlines' in inline ? [inline, ...allInlines(inline.inlines)] : [inline],
  )
}

/** With neighbouring texts made one, so that a check that runs over two lines is read whole. */
export function joined(inlines: readonly Inline[]): Inline[] {
  const result: Inline[] = []
  for (const inline of inlines) {
    const last = result.at(-1)
    if (typeof inline === 'string' && typeof last === 'string') result[result.length - 1] = last + inline
    else result.push(inline)
  }
  return result
}

/** The words that a reader sees. */
export function wordsOf(inlines: readonly Inline[]): string {
  const wordsIn = (inline: Inline): string => {
    if (typeof inline === 'string') return inline
    if ('inlines' in inline) return wordsOf(inline.inlines)
    return 'text' in inline ? inline.text : inline.type === 'break' ? '\n' : ''
  }
  return inlines.map(wordsIn).join('')
}

/** The file of each picture. */
export function picturesIn(blocks: readonly Block[]): string[] {
  const inlines = allInlines(stretchesIn(blocks).flat())
  return inlines.flatMap((inline) => (typeof inline !== 'string' && inline.type === 'picture' ? inline.file : []))
}

export function fencesIn(blocks: readonly Block[], kind: FenceKind): Fence[] {
  return allBlocks(blocks).filter((block): block is Fence => block.type === kind)
}

/** This text as the Markdown of a secret. */
export function secretCallout(markdown: string): string {
  return markdown && `[!secret]\n${markdown}`.replace(/^/gm, '> ')
}
