// Turns a file's bytes into text, whole or as they come.

/** Windows-1252 from 0x80 to 0x9f. Some versions of Node decode that range as Latin-1. */
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

/** A stream's encoding is told from this many bytes, counted from the first that is not ASCII. */
const sampleBytes = 2 ** 16

type Decode = (bytes: Uint8Array, options?: { stream: boolean }) => string

function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second] = bytes
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  // With no mark: our files open on an ASCII character, half of which is zero.
  if (first && second === 0) return 'utf-16le'
  return first === 0 && second ? 'utf-16be' : undefined
}

function isUtf8(bytes: Uint8Array, stream: boolean): boolean {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return true
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream })
    return true
  } catch {
    return false
  }
}

function decoderFor(sample: Uint8Array, isPartial: boolean): Decode {
  const encoding = utf16Of(sample) ?? (isUtf8(sample, isPartial) ? 'utf-8' : 'windows-1252')
  const decoder = new TextDecoder(encoding)
  if (encoding !== 'windows-1252') return (bytes, options) => decoder.decode(bytes, options)
  return (bytes) =>
    decoder.decode(bytes).replace(/[\x80-\x9f]/g, (char) => windowsExtras.charAt(char.charCodeAt(0) - 0x80))
}

/** The text of a file in UTF-8, UTF-16 or, failing those, Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  return decoderFor(bytes, false)(bytes)
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length)
  both.set(first)
  both.set(second, first.length)
  return both
}

/** As `textOf`, for a file that is never held whole. */
export async function* streamedText(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let held: Uint8Array = new Uint8Array()
  let decode: Decode | undefined
  for await (const chunk of chunks) {
    if (decode) {
      yield decode(chunk, { stream: true })
      continue
    }
    held = joined(held, chunk)
    if (held.length < sampleBytes) continue
    const telling = held.findIndex((byte) => byte === 0 || byte > 0x7f)
    if (telling >= 0 && held.length - telling < sampleBytes) continue
    if (telling >= 0) decode = decoderFor(held, true)
    yield decode ? decode(held, { stream: true }) : new TextDecoder().decode(held)
    held = new Uint8Array()
  }
  yield decode ? decode(held) : textOf(held)
}
