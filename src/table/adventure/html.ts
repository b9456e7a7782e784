// HTML as web pages and word processors write it, turned into a page's Markdown.
/// <reference lib="dom" />

import TurndownService from 'turndown'
import { isWebAddress, secretCallout } from '../story/blocks.ts'

export interface HtmlOptions {
  /** The file that a picture's address stands for. A picture that has none is dropped, as all are by default. */
  picture?(address: string): string | undefined
}

const unread = /^(SCRIPT|STYLE|TITLE|HEAD|NOSCRIPT|TEMPLATE|IFRAME|OBJECT|SVG|CANVAS|NAV|BUTTON|SELECT|TEXTAREA|XML)$/i

/** The pages' content policy forbids styles and `<base>` even in what is only parsed, so styles go by another name. */
function withoutStyles(html: string): string {
  return html
    .replace(/<style\b[\s\S]*?(?:<\/style\s*>|$)|<base\b[^<>]*>/gi, '')
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/\sstyle\s*=/gi, ' data-style='))
}

function styleOf(node: HTMLElement): string {
  return (node.getAttribute('data-style') ?? '').replace(/\s*:\s*/g, ':').toLowerCase()
}

function ancestorsOf(node: Node): HTMLElement[] {
  const parent = node.parentNode as HTMLElement | null
  return parent?.nodeType === 1 ? [parent, ...ancestorsOf(parent)] : []
}

function childrenOf(node: Node): HTMLElement[] {
  return Array.from(node.childNodes).filter((child): child is HTMLElement => child.nodeType === 1)
}

const oneLine = (text: string): string => text.replace(/[ \t]*\n\s*/g, ' ').trim()
const block = (text: string): string => `\n\n${text}\n\n`

/** Google Docs wraps all that is copied in a `<b>` that is not bold, and marks what is with a style. */
function isBold(node: HTMLElement): boolean {
  const weight = /font-weight:(\w+)/.exec(styleOf(node))?.[1]
  return weight ? /^(bold|bolder|[6-9]00)$/.test(weight) : /^(B|STRONG)$/.test(node.nodeName)
}

function isItalic(node: HTMLElement): boolean {
  const style = /font-style:(\w+)/.exec(styleOf(node))?.[1]
  return style ? style === 'italic' : /^(I|EM)$/.test(node.nodeName)
}

const isStruck = (node: HTMLElement): boolean => /^(S|DEL|STRIKE)$/.test(node.nodeName)
const isInline = (node: HTMLElement): boolean => /^(B|STRONG|I|EM|S|DEL|STRIKE|SPAN|FONT)$/.test(node.nodeName)

function styled(content: string, node: HTMLElement): string {
  const above = ancestorsOf(node)
  if (content.includes('\n\n') || above.some(({ nodeName }) => /^H\d$/.test(nodeName))) return content
  const opens = (has: typeof isBold): boolean => has(node) && !above.some((each) => isInline(each) && has(each))
  const marks = [opens(isBold) ? '**' : '', opens(isItalic) ? '*' : '', opens(isStruck) ? '~~' : '']
  const words = content.trim()
  if (!/[\p{L}\p{N}]/u.test(words)) return content
  return content.replace(words, () => `${marks.join('')}${words}${marks.toReversed().join('')}`)
}

/** `counts` has how many items each list has had so far. */
function listItem(content: string, node: HTMLElement, counts: Map<Node, number>): string {
  const list = node.parentNode as HTMLElement
  const rank = counts.get(list) ?? 0
  counts.set(list, rank + 1)
  const mark = list.nodeName === 'OL' ? `${(Number(list.getAttribute('start')) || 1) + rank}. ` : '- '
  return `${mark}${content.trim().replaceAll('\n', `\n${' '.repeat(mark.length)}`)}\n`
}

/** Word writes a list as paragraphs, each with its level in a style and its bullet or number as text. */
function wordListItem(content: string, node: HTMLElement): string {
  const level = Number(/level(\d)/.exec(styleOf(node))?.[1] ?? 1)
  const number = /^\s*(\d+|[a-z]{1,4})[.)]/i.exec(node.textContent ?? '')?.[1]
  const mark = number === undefined ? '-' : `${Number(number) || 1}.`
  return `\n${'    '.repeat(level - 1)}${mark} ${oneLine(content)}\n`
}

function rowsOf(table: HTMLElement): HTMLElement[][] {
  const rows = childrenOf(table).flatMap((part) => (part.nodeName === 'TR' ? part : childrenOf(part)))
  return rows.filter(({ nodeName }) => nodeName === 'TR').map(childrenOf)
}

/** A table of Markdown has a row of headers, and one line to a cell. One that only lays a page out gives its text. */
function tableOf(table: HTMLElement, cells: ReadonlyMap<HTMLElement, string>): string | undefined {
  const rows = rowsOf(table)
  const grid: string[][] = rows.map(() => [])
  for (const [y, row] of rows.entries()) {
    let x = 0
    for (const cell of row) {
      const span = (name: string): number => Math.min(50, Number(cell.getAttribute(name)) || 1)
      while (grid[y]?.[x] !== undefined) x++
      for (const line of grid.slice(y, y + span('rowspan')))
        for (let column = x; column < x + span('colspan'); column++) line[column] = ''
      grid[y]?.splice(x, 1, oneLine(cells.get(cell) ?? '').replaceAll('|', '\\|'))
    }
  }
  const width = grid.reduce((most, { length }) => Math.max(most, length), 0)
  if (width < 2 || grid.length < 2 || table.querySelector('table, h1, h2')) return undefined
  const lineOf = (row: string[]): string => `| ${Array.from({ length: width }, (_, x) => row[x] ?? '').join(' | ')} |`
  const caption = oneLine(table.querySelector('caption')?.textContent ?? '')
  return block(caption) + block(grid.toSpliced(1, 0, Array(width).fill('---')).map(lineOf).join('\n'))
}

function addBlockRules(service: TurndownService): void {
  const cells = new Map<HTMLElement, string>()
  const counts = new Map<Node, number>()
  const add = (filter: TurndownService.Filter, replacement: TurndownService.ReplacementFunction): void =>
    void service.addRule('', { filter, replacement })
  add(['td', 'th'], (content, node) => {
    cells.set(node, content)
    return block(content)
  })
  add('table', (content, node) => tableOf(node, cells) ?? block(content))
  add('li', (content, node) => listItem(content, node, counts))
  add(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'], (content, { nodeName }) =>
    block(`${'#'.repeat(Number(nodeName[1]))} ${oneLine(content).replace(/^(\d+)\\\./, '$1.')}`),
  )
  // Google Docs puts a list within a list, and not within one of its items.
  add(
    ({ nodeName, parentNode }) => /^[OU]L$/.test(nodeName) && /^[OU]L$/.test(parentNode?.nodeName ?? ''),
    (content) => `${content.trim().replace(/^/gm, '    ')}\n`,
  )
  add((node) => node.nodeName === 'P' && /mso-list:l\d/.test(styleOf(node)), wordListItem)
  add(
    (node) => node.nodeName === 'P' && /^(MsoTitle|title)$/.test(node.getAttribute('class') ?? ''),
    (content) => block(`# ${oneLine(content)}`),
  )
  add(
    (node) => /^(SECTION|DIV)$/.test(node.nodeName) && node.classList.contains('secret'),
    (content) => block(secretCallout(content.trim())),
  )
}

/** Keeps headings, lists, tables, bold, italics and links to the web. `[[names]]` in the text stay names. */
export function markdownOfHtml(html: string, { picture }: HtmlOptions = {}): string {
  const service = new TurndownService({ hr: '---', codeBlockStyle: 'fenced' })
  const escaped = service.escape
  service.escape = (text: string): string =>
    escaped(text)
      .replace(/\\\[\\\[([^[\]]+)\\\]\\\]/g, (_, name: string) => `[[${name.replace(/\\(.)/g, '$1')}]]`)
      .replace(/^\\\[(![\p{L}-]+)\\\]/u, '[$1]')
  addBlockRules(service)
  service.addRule('style', { filter: isInline, replacement: styled })
  service.addRule('link', {
    filter: 'a',
    replacement(content, node) {
      const address = node.getAttribute('href') ?? ''
      const isKept = isWebAddress(address) && content.trim() !== '' && !content.includes('\n')
      return isKept ? `[${content}](${address.replace(/[\s()<>]/g, percentEncoded)})` : content
    },
  })
  service.addRule('picture', {
    filter: 'img',
    replacement(_content, node) {
      const file = picture?.(node.getAttribute('src') ?? '')
      const caption = oneLine(node.getAttribute('alt') ?? '').replace(/[[\]\\]/g, '')
      return file ? `![${caption}](<${file.replace(/[%<>\\]/g, percentEncoded)}>)` : ''
    },
  })
  service.addRule('unread', {
    filter: (node) => unread.test(node.nodeName) || /display:none|mso-list:ignore/.test(styleOf(node)),
    replacement: () => '',
  })
  return (
    service
      .turndown(withoutStyles(html))
      // Word processors cut a run of bold wherever it was once edited.
      .replace(/(?<=[^\s*\\])\*{4}(?=[^\s*])/g, '')
      .replace(/^[ \t\u00a0]+$/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim()
  )
}

function percentEncoded(char: string): string {
  return char === '(' ? '%28' : char === ')' ? '%29' : encodeURIComponent(char)
}
