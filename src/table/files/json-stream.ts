import { Tokenizer, TokenizerError, TokenParser, TokenParserError } from '@streamparser/json'
import { refuse } from '../words.ts'

import { megabytesOf } from './sizes.ts'

/** One of the values inside a field of the document: `journal` and 3, or `entities` and `clock`. */
export type TakeRecord = (field: string, key: string | number, value: unknown) => void

/** The memory that it takes to build, check and write out a record, at worst. */
const cost = { ofByte: 6, ofToken: 40 }

interface Place {
  line: number
  column: number
}

function placeAfter({ line, column }: Place, text: string): Place {
  const lines = text.split(/\r\n?|\n/)
  return { line: line + lines.length - 1, column: (lines.length > 1 ? 1 : column) + (lines.at(-1) ?? '').length }
}

/** Names the first character of `rest`, which is out of place. */
function refuseStray(rest: string, place: Place): never {
  const code = rest.codePointAt(0) ?? 0
  const char = String.fromCodePoint(code)
  const found = /[\p{C}\p{Z}]/u.test(char) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : char
  refuse('fileBroken', { ...place, found })
}

/** Reads a JSON object whose fields are long lists or maps, and holds only one of their records at a time. */
export class JsonStream {
  readonly #tokenizer = new Tokenizer()
  readonly #parser = new TokenParser({ paths: ['$', '$.*.*'] })
  readonly #memory: number
  #outline: unknown
  /** Where the next piece of text starts. */
  #place: Place = { line: 1, column: 1 }
  #offset = 0
  #endsInReturn = false
  #token: { offset: number; value: unknown } = { offset: 0, value: '' }
  #record = { offset: 0, tokens: 0 }

  /** A record that would take more than `memory` bytes is refused. */
  constructor(take: TakeRecord, memory: number) {
    this.#memory = memory
    // The library's decoder drops a U+FEFF from the middle of a text, and no option stops it. A test watches this patch.
    Reflect.get(this.#tokenizer, 'bufferedString').decoder = new TextDecoder('utf-8', { ignoreBOM: true })
    this.#tokenizer.onToken = (token) => {
      this.#token = token
      this.#record.tokens++
      this.#parser.write(token)
    }
    this.#parser.onValue = ({ value, key, parent, stack }) => {
      if (key === undefined || !parent) {
        this.#outline = value
        return
      }
      if (Array.isArray(parent)) parent.pop()
      else delete parent[key]
      this.#record = { offset: this.#token.offset, tokens: 0 }
      take(String(stack[1]?.key), key, value)
    }
  }

  write(piece: string): void {
    const bytes = new TextEncoder().encode(piece)
    // A line's end may be split between two pieces.
    if (this.#endsInReturn && piece.startsWith('\n')) this.#place.line--
    try {
      this.#tokenizer.write(bytes)
    } catch (thrown) {
      this.#explain(thrown, bytes)
    }
    this.#place = placeAfter(this.#place, piece)
    this.#offset += bytes.length
    if (piece !== '') this.#endsInReturn = piece.endsWith('\r')
    const size = this.#offset - this.#record.offset
    if (size * cost.ofByte + this.#record.tokens * cost.ofToken > this.#memory)
      refuse('recordTooLarge', { size: megabytesOf(size), line: this.#place.line })
  }

  /** Gives the document, with its lists and maps emptied. */
  end(): unknown {
    try {
      if (this.#outline !== undefined) this.#tokenizer.end()
    } catch (thrown) {
      // Something has begun after the document.
      if (thrown instanceof TokenParserError) this.#explain(thrown, new Uint8Array())
      this.#outline = undefined
    }
    return this.#outline ?? refuse('fileCutShort', { ...this.#place })
  }

  #explain(thrown: unknown, bytes: Uint8Array): never {
    if (!(thrown instanceof TokenizerError || thrown instanceof TokenParserError)) throw thrown
    // A stray character's place is only in the message.
    const stray = thrown instanceof TokenizerError && /chunk position "(\d+)"/.exec(thrown.message)?.[1]
    // In `C:\dossier`, the fault is the backslash.
    const at = stray ? Number(stray) - Number(bytes[Number(stray) - 1] === 0x5c) : this.#token.offset - this.#offset
    if (at < 0) {
      const { value } = this.#token
      const column = Math.max(1, this.#place.column + at)
      refuseStray(typeof value === 'string' ? '"' : String(value), { ...this.#place, column })
    }
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true })
    refuseStray(decoder.decode(bytes.subarray(at)), placeAfter(this.#place, decoder.decode(bytes.subarray(0, at))))
  }
}
