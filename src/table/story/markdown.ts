// Reads a page into blocks. markdown-it does the Markdown; this adds `[[names]]`, callouts and the table's fences.
import MarkdownIt, { type Env, type StateInline, type Token } from 'markdown-it'
import { keysOf } from '../../engine/data.ts'
import { folded } from '../../engine/words/text.ts'
import { type Alignment, type Block, type Callout, fenceWords, type Inline, isWebAddress, joined } from './blocks.ts'
import type { Page } from './page.ts'

const bracketedName = /(!?)\[\[([^[\]|\n]{1,200})(?:\|([^[\]\n]{0,200}))?\]\]/y
const pictureFile = /\.(png|jpe?g|webp|gif|svg|avif|bmp)$/i
/** As loosely as people type it: a secret that was not recognised would be shown. */
const calloutMark = /^\s*\[\s*!\s*([\p{L}-]+)\s*\][+-]?[ \t]*(.*)\n?/u
const secretMark = /^[ \t>]*\[\s*!\s*secr[eè]te?s?\s*\]/imu

function readName(state: StateInline, isSilent: boolean): boolean {
  bracketedName.lastIndex = state.pos
  const match = bracketedName.exec(state.src)
  if (!match || bracketedName.lastIndex > state.posMax) return false
  const [whole, embeds, name = '', text = ''] = match
  if (!isSilent) {
    // After a picture's bar, Obsidian writes a width.
    const inline: Inline =
      embeds && pictureFile.test(name.trim())
        ? { type: 'picture', file: name.trim(), caption: /^[\dx]*$/.test(text) ? '' : text }
        : { type: 'name', name: name.trim(), text: text.trim() || name.trim() }
    state.push('name', '', 0).meta = { inline }
  }
  state.pos += whole.length
  return true
}

const parser = new MarkdownIt({ html: false })
// Indented text is what a pasted scenario is full of, and it holds checks.
parser.disable('code')
parser.inline.ruler.before('link', 'name', readName)
// A picture's file keeps its spaces and accents.
parser.normalizeLink = (address: string): string => address

export interface Nested {
  token: Token
  children: Nested[]
}

/** The library lists what opens and closes; this nests it. */
export function nested(tokens: readonly Token[]): Nested[] {
  const top: Nested[] = []
  const open = [top]
  for (const token of tokens) {
    const node = { token, children: [] }
    if (token.nesting < 0) open.pop()
    else open.at(-1)?.push(node)
    if (token.nesting > 0) open.push(node.children)
  }
  return top
}

const styles = { em_open: 'emphasis', strong_open: 'strong', s_open: 'struck' } as const

function inlineOf({ token, children }: Nested): Inline[] {
  switch (token.type) {
    case 'em_open':
    case 'strong_open':
    case 's_open':
      return [{ type: styles[token.type], inlines: inlinesOf(children) }]
    case 'link_open': {
      const address = String(token.attrGet('href'))
      const inlines = inlinesOf(children)
      return isWebAddress(address) ? [{ type: 'link', address, inlines }] : inlines
    }
    case 'image': {
      const file = parser.utils.lib.mdurl.decode(String(token.attrGet('src')))
      return [{ type: 'picture', file, caption: token.content }]
    }
    case 'name':
      return [(token.meta as { inline: Inline }).inline]
    case 'code_inline':
      return [{ type: 'code', text: token.content }]
    case 'hardbreak':
      return [{ type: 'break' }]
    case 'softbreak':
      return ['\n']
    default:
      return token.content ? [token.content] : []
  }
}

function inlinesOf(nodes: readonly Nested[]): Inline[] {
  return joined(nodes.flatMap(inlineOf))
}

function textIn({ children: [inline] }: Nested): Inline[] {
  return inlinesOf(nested(inline?.token.children ?? []))
}

/** A paragraph's text as it was typed. Nothing, for another block. */
function typedIn(node: Nested | undefined): string {
  return node?.token.type === 'paragraph_open' ? (node.children[0]?.token.content ?? '') : ''
}

function calloutType(mark: string): Callout['type'] {
  if (/^secrete?s?$/.test(folded(mark))) return 'secret'
  return ['read', 'lire'].includes(folded(mark)) ? 'read' : 'note'
}

function paragraphOf(text: string, env: Env): Block[] {
  const tokens = parser.parseInline(text.trim(), env)[0]?.children ?? []
  return tokens.length > 0 ? [{ type: 'paragraph', inlines: inlinesOf(nested(tokens)) }] : []
}

/** A paragraph, then the rest of its quote. From a line that opens with a secret's mark, all of it is secret. */
function passageOf(text: string, line: number, rest: readonly Nested[], env: Env): Block[] {
  const mark = secretMark.exec(text)
  if (!mark) return [...paragraphOf(text, env), ...quotedIn(rest, env)]
  const secret = [...paragraphOf(text.slice(mark.index + mark[0].length), env), ...blocksIn(rest, env)]
  return [...paragraphOf(text.slice(0, mark.index), env), { type: 'secret', title: '', blocks: secret, line }]
}

function quotedIn(nodes: readonly Nested[], env: Env): Block[] {
  const at = nodes.findIndex((node) => secretMark.test(typedIn(node)))
  if (at < 0) return blocksIn(nodes, env)
  const line = nodes[at]?.token.map?.[0] ?? 0
  return [...blocksIn(nodes.slice(0, at), env), ...passageOf(typedIn(nodes[at]), line, nodes.slice(at + 1), env)]
}

function quoteOf({ token, children }: Nested, env: Env): Block {
  const opening = typedIn(children[0])
  const [whole, mark, title = ''] = calloutMark.exec(opening) ?? []
  if (!whole || !mark) return { type: 'quote', blocks: quotedIn(children, env) }
  const [type, line] = [calloutType(mark), token.map?.[0] ?? 0]
  const blocks = passageOf(opening.slice(whole.length), line + 1, children.slice(1), env)
  // People write the passage itself after the mark, where Obsidian has a title.
  if (blocks.length === 0) return { type, title: '', blocks: paragraphOf(title, env), line }
  return { type, title: title.trim(), blocks, line }
}

function fenceOf({ info, content, map }: Token): Block {
  const [word = '', ...title] = info.trim().split(/\s+/)
  const type = keysOf(fenceWords).find((kind) => fenceWords[kind].some((each) => each === folded(word)))
  const text = content.replace(/\n$/, '')
  return type ? { type, title: title.join(' '), text, line: map?.[0] ?? 0 } : { type: 'code', text }
}

function tableOf({ children: [head, body] }: Nested): Block {
  const headCells = head?.children[0]?.children ?? []
  const alignmentOf = ({ token }: Nested): Alignment =>
    (String(token.attrGet('style') ?? '').split(':')[1] ?? 'left') as Alignment
  return {
    type: 'table',
    alignments: headCells.map(alignmentOf),
    head: headCells.map(textIn),
    rows: (body?.children ?? []).map(({ children }) => children.map(textIn)),
  }
}

function blockOf(node: Nested, env: Env): Block | Block[] {
  const { token, children } = node
  switch (token.type) {
    case 'heading_open':
      return { type: 'heading', level: Number(token.tag.slice(1)), inlines: textIn(node) }
    case 'paragraph_open':
      return secretMark.test(typedIn(node))
        ? passageOf(typedIn(node), token.map?.[0] ?? 0, [], env)
        : { type: 'paragraph', inlines: textIn(node) }
    case 'bullet_list_open':
    case 'ordered_list_open': {
      const start = token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : null
      return { type: 'list', start, items: children.map((item) => blocksIn(item.children, env)) }
    }
    case 'blockquote_open':
      return quoteOf(node, env)
    case 'table_open':
      return tableOf(node)
    case 'fence':
      return fenceOf(token)
    default:
      return { type: 'rule' }
  }
}

function blocksIn(nodes: readonly Nested[], env: Env): Block[] {
  return nodes.flatMap((node) => blockOf(node, env))
}

export function readMarkdown(text: string): Block[] {
  const env = {}
  return blocksIn(nested(parser.parse(text, env)), env)
}

export function blocksOf({ text, format }: Pick<Page, 'text' | 'format'>): Block[] {
  return format === 'markdown' ? readMarkdown(text) : [{ type: 'plain', text }]
}
