import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { own } from '../engine/data.ts'
import type { Path } from '../engine/parse.ts'
import type { Message, Terminal } from './terminal.ts'

export interface Located {
  value: unknown
  /** The line of the value at this path or, if it is absent, of the nearest one that holds it. */
  lineOf(path: Path): number | undefined
}

const causes: Record<string, Message> = {
  DUPLICATE_KEY: 'yaml.duplicate',
  TAB_AS_INDENT: 'yaml.tab',
  MULTIPLE_DOCS: 'yaml.several',
}

function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents
  let offset: number | undefined
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined
    node = isSeq(node) ? node.items[Number(step)] : pair?.value
    const start = pair?.key ?? node
    if (isNode(start)) offset = start.range?.[0]
  }
  return offset
}

/** Text copied from a forum has no-break spaces where YAML needs plain ones. Those inside a value are left alone. */
function tidied(text: string): string {
  const lineStart = /^[ \u00a0-]*(?:[\w-]+:\u00a0+)?/gm
  return text.replace(/\r\n?/g, '\n').replace(lineStart, (start) => start.replaceAll('\u00a0', ' '))
}

/** Reads YAML, and so JSON too. */
export function readYaml(text: string, file: string, terminal: Terminal): Located {
  const lineCounter = new LineCounter()
  const document = parseDocument(tidied(text), { lineCounter, merge: true, logLevel: 'error', prettyErrors: false })
  const [error] = document.errors
  if (error) {
    const { line, col } = lineCounter.linePos(error.pos[0])
    const cause = terminal.say(own(causes, error.code) ?? 'yaml.syntax', { column: col })
    terminal.complain('file.atLine', { file, line, cause })
  }
  let value: unknown
  try {
    // Through JSON, which refuses an alias that contains itself.
    value = JSON.parse(JSON.stringify(document.toJS()))
  } catch {
    terminal.complain('file.at', { file, cause: terminal.say('yaml.alias') })
  }
  return {
    value,
    lineOf(path) {
      const offset = offsetOf(document, path)
      return offset === undefined ? undefined : lineCounter.linePos(offset).line
    },
  }
}
