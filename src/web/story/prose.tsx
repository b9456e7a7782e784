import './prose.css'
import { Fragment, type ReactNode } from 'react'
import { type Block, type Callout, type Fence, type Inline, isWebAddress } from '../../table/story/blocks.ts'
import { classes } from '../core/text.ts'

/** What makes a text live. Without them it is only read. */
export interface ProseParts {
  /** Running text, which may hold checks, dice and names. */
  text?(text: string): ReactNode
  name?(link: { name: string; text: string }): ReactNode
  picture?(picture: { file: string; caption: string }): ReactNode
  /** Given what the callout holds, already laid out. */
  callout?(callout: Callout, body: ReactNode): ReactNode
  fence?(fence: Fence): ReactNode
}

/** A text's parts have no identity but their place. */
function inOrder<T>(items: readonly T[], draw: (item: T, index: number) => ReactNode): ReactNode {
  return items.map((item, index) => <Fragment key={index}>{draw(item, index)}</Fragment>)
}

const styleTags = { emphasis: 'em', strong: 'strong', struck: 's' } as const

/** French sets a space before some marks and inside its quotes, where a line must not break. */
function unbroken(text: string): string {
  return text.replace(/ (?=[;:!?»])|(?<=«) /g, '\u00a0')
}

function inlineOf(inline: Inline, parts: ProseParts): ReactNode {
  if (typeof inline === 'string') return parts.text ? parts.text(unbroken(inline)) : unbroken(inline)
  switch (inline.type) {
    case 'break':
      return <br />
    case 'code':
      return <code>{inline.text}</code>
    case 'name':
      return parts.name ? parts.name(inline) : inline.text
    case 'picture':
      return parts.picture ? parts.picture(inline) : inline.caption
    case 'link':
      // Checked again, since blocks may come from a file.
      return (
        <a href={isWebAddress(inline.address) ? inline.address : undefined} target="_blank" rel="noreferrer">
          {inlinesOf(inline.inlines, {})}
        </a>
      )
    default: {
      const Tag = styleTags[inline.type]
      return <Tag>{inlinesOf(inline.inlines, parts)}</Tag>
    }
  }
}

function inlinesOf(inlines: readonly Inline[], parts: ProseParts): ReactNode {
  return inOrder(inlines, (inline) => inlineOf(inline, parts))
}

const hasPicture = (inlines: readonly Inline[]): boolean =>
  inlines.some((each) => typeof each !== 'string' && ('inlines' in each ? hasPicture(each.inlines) : 'file' in each))

function tableOf({ alignments, head, rows }: Block & { type: 'table' }, parts: ProseParts): ReactNode {
  const rowOf = (cells: Inline[][], Cell: 'th' | 'td'): ReactNode => (
    <tr>
      {inOrder(cells, (cell, at) =>
        cell.length === 0 ? <td /> : <Cell className={alignments[at]}>{inlinesOf(cell, parts)}</Cell>,
      )}
    </tr>
  )
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must be able to scroll it
    <div className="wide-table" tabIndex={0}>
      <table>
        {head.some((cell) => cell.length > 0) && <thead>{rowOf(head, 'th')}</thead>}
        <tbody>{inOrder(rows, (row) => rowOf(row, 'td'))}</tbody>
      </table>
    </div>
  )
}

function blockOf(block: Block, parts: ProseParts): ReactNode {
  switch (block.type) {
    case 'heading':
      // All one rank for screen readers, under the page's title: a pasted text skips ranks as it likes.
      return <h3 className={`level-${block.level}`}>{inlinesOf(block.inlines, { ...parts, text: undefined })}</h3>
    case 'paragraph': {
      const Tag = hasPicture(block.inlines) ? 'div' : 'p'
      return <Tag>{inlinesOf(block.inlines, parts)}</Tag>
    }
    case 'list': {
      const items = inOrder(block.items, (item) => <li>{blocksOf(item, parts)}</li>)
      return block.start === null ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>
    }
    case 'quote':
      return <blockquote>{blocksOf(block.blocks, parts)}</blockquote>
    case 'table':
      return tableOf(block, parts)
    case 'rule':
      return <hr />
    case 'plain':
      return <p className="as-typed">{block.text}</p>
    case 'code':
      return <pre>{block.text}</pre>
    case 'read':
    case 'secret':
    case 'note': {
      const body = blocksOf(block.blocks, parts)
      return parts.callout ? parts.callout(block, body) : <CalloutBox callout={block}>{body}</CalloutBox>
    }
    default:
      return parts.fence ? parts.fence(block) : <pre>{block.text}</pre>
  }
}

function blocksOf(blocks: readonly Block[], parts: ProseParts): ReactNode {
  return inOrder(blocks, (block) => blockOf(block, parts))
}

interface CalloutProps {
  callout: Callout
  /** Stands above it, in place of its title. */
  header?: ReactNode
  children: ReactNode
}

export function CalloutBox({ callout: { type, title }, header = title, children }: CalloutProps): ReactNode {
  return (
    <div className={`callout ${type}`}>
      {header && <div className="caption">{header}</div>}
      {children}
    </div>
  )
}

interface ProseProps {
  blocks: readonly Block[]
  parts?: ProseParts
  className?: string | false
}

/** Sets blocks as a book would. Each of them gives one child element. */
export function Prose({ blocks, parts = {}, className }: ProseProps): ReactNode {
  return <div className={classes('book', className)}>{blocksOf(blocks, parts)}</div>
}
