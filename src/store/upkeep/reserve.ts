import { randomBytes } from 'node:crypto'
import { appendFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { freeBytes, sizeOf } from '../database/files.ts'

/** Even deleting takes a little room. This file holds some, which is given up for that when the disk is full. */
export class Reserve {
  readonly #folder: string
  readonly #file: string
  #borrowers = 0

  constructor(folder: string) {
    this.#folder = folder
    this.#file = join(folder, 'paravent.reserve')
  }

  /** Holds this much, but leaves most of the room that is left to the tables. */
  keep(bytes: number): void {
    if (this.#borrowers === 0) this.#resize(Math.max(sizeOf(this.#file), Math.min(bytes, freeBytes(this.#folder) / 4)))
  }

  /** Gives the room up, and gives the function that takes it again. */
  lend(): () => void {
    const held = sizeOf(this.#file)
    this.#resize(0)
    this.#borrowers++
    return () => {
      this.#borrowers--
      this.#resize(sizeOf(this.#file) + held)
    }
  }

  #resize(bytes: number): void {
    const missing = Math.floor(bytes) - sizeOf(this.#file)
    try {
      // Some disks would compress zeros.
      if (missing > 0) appendFileSync(this.#file, randomBytes(missing), { mode: 0o600 })
      else if (missing < 0) truncateSync(this.#file, bytes)
    } catch {
      // The disk is full or read-only, which the host is told elsewhere.
    }
  }
}
