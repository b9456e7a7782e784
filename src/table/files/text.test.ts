import { expect, it } from 'vitest'
import { streamedText } from './text.ts'

const filling = 'x'.repeat(2 ** 16 - 1)
const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16, big end first': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
}

it.each(Object.entries(encodings))(
  'reads %s, wherever its first accent is and its chunks end',
  async (_name, encode) => {
    for (const text of ['{l’été}', `{é${filling}’${filling}é`, `${filling}é${filling}’`, `${filling.repeat(3)}l’été`]) {
      for (const size of [4097, 2 ** 16]) {
        const bytes = encode(text)
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        )
        let read = ''
        for await (const piece of streamedText(chunks)) read += piece
        expect(read === text, `${text.length} characters by ${size}`).toBe(true)
      }
    }
  },
)
