import { refuse } from '../words.ts'
import { JsonStream } from './json-stream.ts'

/** `JSON.parse`, refusing with a line and a column, which JavaScript engines give each in its own way or not at all. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    const stream = new JsonStream(() => undefined, Number.POSITIVE_INFINITY)
    stream.write(text)
    stream.end()
    // The one thing that the stream lets through.
    return refuse('fileBroken', { line: 1, column: 1, found: 'U+FEFF' })
  }
}

/** Several lines that each open an object are one of Foundry's packs, whatever the file is called. */
export function isNedb(text: string): boolean {
  return /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text)
}
