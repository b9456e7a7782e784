// What pages and the table both know of a campaign's pictures. Their bytes are in the ledger, under their hash.

import type { Id } from '../../engine/state.ts'
import { decoded } from '../files/paths.ts'

export const pictureLimits = {
  megabytes: 5,
  /** In pixels. */
  side: 5000,
  /** Written in base 64, they must leave room for the journal in a campaign's file. */
  campaignMegabytes: 100,
  count: 2000,
}

/** One of the GM's pictures, as the entity `picture:<id>`. Two names may share their bytes. */
export interface Picture {
  id: Id
  /** What pages call it. Players never get it. */
  name: string
  /** The SHA-256 of its bytes, in hexadecimal. */
  hash: string
  /** In bytes. */
  size: number
  width: number
  height: number
}

const maxNameLength = 120

/** Whether it is on another site, or written out in the page. */
export function isOutside(file: string): boolean {
  return /^\s*([a-z][a-z0-9+.-]+:|\/\/)/i.test(file)
}

/** The last part of a path, less the signs that `![[…]]` could not hold. */
function nameOf(file: string): string {
  const last = decoded(file).split(/[/\\]/).at(-1) ?? ''
  return last
    .normalize()
    .replace(/[[\]|#^<>:%\p{C}]/gu, '-')
    .trim()
    .slice(-maxNameLength)
    .trim()
}

/** The picture that a page means by this file name or path, whatever its case. */
export function pictureAmong<P extends Pick<Picture, 'name'>>(pictures: readonly P[], file: string): P | undefined {
  const wanted = nameOf(file).toLowerCase()
  return isOutside(file) ? undefined : pictures.find(({ name }) => name.toLowerCase() === wanted)
}

/** The file's own name or, if other content has it, `map-2.png`. */
export function freeName(pictures: readonly Pick<Picture, 'name' | 'hash'>[], file: string, hash: string): string {
  const hashes = new Map(pictures.map((picture) => [picture.name.toLowerCase(), picture.hash]))
  const wanted = nameOf(file) || 'image'
  let name = wanted
  for (let copy = 2; (hashes.get(name.toLowerCase()) ?? hash) !== hash; copy++)
    name = nameOf(wanted.replace(/(\.\w+)?$/, `-${copy}$1`))
  return name
}

/** In bytes. */
export function spaceTakenBy(pictures: readonly Picture[]): number {
  return [...new Map(pictures.map(({ hash, size }) => [hash, size])).values()].reduce((sum, size) => sum + size, 0)
}
