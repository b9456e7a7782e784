import { createReadStream } from 'node:fs'
import { own } from '../engine/data.ts'
import { decodeText } from '../table/files/text.ts'
import type { Message, Terminal } from './terminal.ts'

const maxMegabytes = 20

const causes: Record<string, Message> = { ENOENT: 'file.missing', EISDIR: 'file.folder', EACCES: 'file.forbidden' }

/** Says why a file could not be read. */
export function complainOf(thrown: unknown, file: string, terminal: Terminal): never {
  const { code = '' } = thrown as NodeJS.ErrnoException
  return terminal.complain(own(causes, code) ?? 'file.unreadable', { file, code })
}

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string, terminal: Terminal, limit: number = maxMegabytes): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += (chunk as Buffer).length
      if (size > limit * 2 ** 20) break
      chunks.push(chunk as Buffer)
    }
  } catch (thrown) {
    complainOf(thrown, file, terminal)
  }
  if (size > limit * 2 ** 20) terminal.complain('file.tooLarge', { file, limit })
  return decodeText(Buffer.concat(chunks), limit)
}
