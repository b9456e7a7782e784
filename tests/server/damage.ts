import { createCipheriv } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { png } from '../../src/table/testing.ts'

export const pageBytes = 4096

/** For `expect.poll`, on a busy machine. */
export const patiently = { timeout: 30_000, interval: 10 }

/** A picture of this weight that cannot be compressed, and differs with its seed. */
export function noise(seed, bytes) {
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16))
  return Buffer.concat([png(1, 1), stream.update(Buffer.alloc(bytes))])
}

/** Pages are counted from 0. */
export function zeroPage(file, page) {
  writeFileSync(file, readFileSync(file).fill(0, page * pageBytes, (page + 1) * pageBytes))
}

export function zeroPageWith(file, text) {
  const at = readFileSync(file).indexOf(text)
  if (at < 0) throw new Error(`No page holds ${text}`)
  zeroPage(file, Math.floor(at / pageBytes))
}
