import { createCipheriv } from 'node:crypto'
import { png } from '../../src/table/testing.ts'

/** A picture of this weight that cannot be compressed, and differs with its seed. */
export function noise(seed, bytes) {
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16))
  return Buffer.concat([png(1, 1), stream.update(Buffer.alloc(bytes))])
}
