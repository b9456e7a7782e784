import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import type { Path } from '../../engine/parse.ts'

export interface Yaml {
  value: unknown
  /** The line of the value at this path or, if it is absent, of the nearest one that holds it. */
  lineOf(path: Path): number | undefined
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

/** `code` is the library's. There is no fault to give for an alias that contains itself, or leads nowhere. */
type OnFault = (fault?: { code: string; line: number; col: number }) => never

/** Reads YAML, and so JSON too. */
export function parseYaml(text: string, onFault: OnFault): Yaml {
  const lineCounter = new LineCounter()
  const document = parseDocument(tidied(text), { lineCounter, merge: true, logLevel: 'error', prettyErrors: false })
  const [error] = document.errors
  if (error) onFault({ code: error.code, ...lineCounter.linePos(error.pos[0]) })
  function lineOf(path: Path): number | undefined {
    const offset = offsetOf(document, path)
    return offset === undefined ? undefined : lineCounter.linePos(offset).line
  }
  try {
    // Through JSON, which refuses an alias that contains itself.
    return { value: JSON.parse(JSON.stringify(document.toJS())), lineOf }
  } catch {
    return onFault()
  }
}
