import { readFileSync, writeFileSync } from 'node:fs'

export const pageBytes = 4096

/** Pages are counted from 0. */
export function zeroPage(file, page) {
  writeFileSync(file, readFileSync(file).fill(0, page * pageBytes, (page + 1) * pageBytes))
}

export function zeroPageWith(file, text) {
  const at = readFileSync(file).indexOf(text)
  if (at < 0) throw new Error(`No page holds ${text}`)
  zeroPage(file, Math.floor(at / pageBytes))
}
