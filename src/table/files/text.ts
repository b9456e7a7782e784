// Turns a file's bytes into text, whole or as they come.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js'
import { refuse } from '../words.ts'
import { overLimit } from './sizes.ts'

/** A stream's encoding is told from this many bytes, counted from the first that is not ASCII. */
const sampleBytes = 2 ** 16

/** By rule and not by statistics, which take a French text with few accents for another encoding. */
function encodingOf(bytes: Uint8Array, isPartial: boolean): string {
  const [first, second] = bytes
  // Our files open on an ASCII character, half of which is zero in UTF-16.
  if (first && second === 0) return 'utf-16le'
  if (first === 0 && second) return 'utf-16be'
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: isPartial })
    return 'utf-8'
  } catch {
    return 'windows-1252'
  }
}

function decoderFor(sample: Uint8Array, isPartial = false): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(sample) ?? encodingOf(sample, isPartial))
}

/** The text of a file in UTF-8, UTF-16 or, failing those, Windows-1252. `limit` is in megabytes. */
export function decodeText(bytes: Uint8Array, limit = 20): string {
  if (bytes.length > limit * 2 ** 20) refuse('fileTooLarge', overLimit(limit, bytes.length))
  return decoderFor(bytes).decode(bytes)
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length)
  both.set(first)
  both.set(second, first.length)
  return both
}

/** As `decodeText`, for a file that is never held whole. */
export async function* streamedText(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let held: Uint8Array = new Uint8Array()
  let decoder: ReturnType<typeof decoderFor> | undefined
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true })
      continue
    }
    held = joined(held, chunk)
    if (held.length < sampleBytes) continue
    const firstNonAscii = held.findIndex((byte) => byte === 0 || byte > 0x7f)
    if (firstNonAscii >= 0 && held.length - firstNonAscii < sampleBytes) continue
    if (firstNonAscii >= 0) decoder = decoderFor(held, true)
    yield (decoder ?? new TextDecoder()).decode(held, { stream: true })
    held = new Uint8Array()
  }
  yield (decoder ?? decoderFor(held)).decode(held)
}
