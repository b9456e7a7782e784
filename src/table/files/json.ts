import { refuse } from '../words.ts'

type Expected = 'value' | 'firstValue' | 'key' | 'firstKey' | 'colon' | 'next'

const literal = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y
const escaped = /\\(?:["\\/bfnrt]|u[\dA-Fa-f]{4})/y

function matchEnd(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at
  return pattern.test(text) ? pattern.lastIndex : undefined
}

/** Names the first character of `rest`, which is out of place. */
export function refuseStray(rest: string, place: { line: number; column: number }): never {
  const code = rest.codePointAt(0) ?? 0
  const char = String.fromCodePoint(code)
  const found = /[\p{C}\p{Z}]/u.test(char) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : char
  refuse('fileBroken', { ...place, found })
}

function refuseAt(text: string, at: number, isClosed = false): never {
  const lines = text.slice(0, at).split(/\r\n?|\n/)
  const place = { line: lines.length, column: (lines.at(-1) ?? '').length + 1 }
  // A file cut in the middle of `true`, `1.5` or `\u00e9` is cut all the same.
  if (/^[\w.+\\-]{0,5}$/.test(text.slice(at)) && at > 0 && !isClosed) refuse('fileCutShort', place)
  refuseStray(text.slice(at, at + 2), place)
}

function stringEnd(text: string, start: number): number {
  let at = start + 1
  while (text[at] !== '"') {
    if (!(text.charCodeAt(at) >= 0x20)) refuseAt(text, at)
    at = text[at] === '\\' ? (matchEnd(escaped, text, at) ?? refuseAt(text, at)) : at + 1
  }
  return at + 1
}

/** Walks text that is known not to be JSON as far as its first fault. */
function refuseFault(text: string): never {
  const closers: string[] = []
  let expected: Expected = 'value'
  let at = 0
  for (;;) {
    const char = text[at] ?? refuseAt(text, at)
    let end = at + 1
    if (' \t\r\n'.includes(char)) {
      at = end
      continue
    }
    if (char === closers.at(-1) && ['firstValue', 'firstKey', 'next'].includes(expected)) {
      closers.pop()
      expected = 'next'
    } else if (expected === 'next') {
      if (char !== ',' || closers.length === 0) refuseAt(text, at, closers.length === 0)
      expected = closers.at(-1) === '}' ? 'key' : 'value'
    } else if (expected === 'colon') {
      expected = char === ':' ? 'value' : refuseAt(text, at)
    } else if (expected === 'key' || expected === 'firstKey') {
      end = char === '"' ? stringEnd(text, at) : refuseAt(text, at)
      expected = 'colon'
    } else if (char === '{' || char === '[') {
      closers.push(char === '{' ? '}' : ']')
      expected = char === '{' ? 'firstKey' : 'firstValue'
    } else {
      end = char === '"' ? stringEnd(text, at) : (matchEnd(literal, text, at) ?? refuseAt(text, at))
      expected = 'next'
    }
    at = end
  }
}

/** `JSON.parse`, refusing with a line and a column, which JavaScript engines give each in its own way or not at all. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return refuseFault(text)
  }
}

/** Several lines that each open an object are one of Foundry's packs, whatever the file is called. */
export function isNedb(text: string): boolean {
  return /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text)
}
